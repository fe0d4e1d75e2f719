import { describeContract } from "./suite.ts";

describeContract("classic");
