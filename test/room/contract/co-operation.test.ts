import { describeContract } from "./suite.ts";

describeContract("co-operation");
