import { conformanceCases } from "@pithead/host-kit/conformance";
import { testConformance } from "@pithead/test-kit/conformance";
import { subject } from "./subject.js";

testConformance(conformanceCases(subject));
