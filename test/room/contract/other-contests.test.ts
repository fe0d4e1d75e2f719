import { describeContract } from "./suite.ts";

describeContract("other contests");
