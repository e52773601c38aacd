// Generated from zod by `npm run generate`. Do not edit.
// @ts-nocheck

export const isRunRecord: (value: unknown) => boolean = validate10;
const schema11 = {"$schema":"http://json-schema.org/draft-07/schema#","title":"CoalFace run record","oneOf":[{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"started"},"install":{"type":"string"},"sequence":{"type":"integer","minimum":0,"maximum":9007199254740991}},"required":["v","at","type","install"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"planned"},"plan":{"type":"object","properties":{"job":{"type":"object","properties":{"$schema":{"type":"string"},"task":{"type":"string","minLength":1,"description":"What to do at each spot."},"find":{"description":"Makes one spot of the lines of each match.","type":"object","properties":{"text":{"description":"Literal text within one line.","type":"string","minLength":1},"regex":{"description":"A JavaScript regular expression, tried on each line.","type":"string","minLength":1},"multiline":{"description":"Try regex on whole files. Implied by a \\n in it.","type":"boolean"},"pattern":{"description":"Code with $NAME and $$$NAMES in it, matched by syntax tree with ast-grep.","type":"string","minLength":1},"word":{"description":"Match whole words only.","type":"boolean"},"globs":{"description":"Search only these paths. A leading ! leaves paths out.","type":"array","items":{"type":"string","minLength":1}}},"additionalProperties":false},"replace":{"description":"Replace each match of find with this, without any worker.","type":"string"},"eachFile":{"description":"Globs. Each file is one spot; with find, each file that matches.","type":"array","items":{"type":"string","minLength":1}},"spotsFrom":{"description":"The file with a compiler's or linter's report. Each message becomes a spot's note.","anyOf":[{"type":"string","minLength":1},{"type":"object","properties":{"file":{"type":"string","minLength":1},"text":{"description":"In place of file.","type":"string"},"folder":{"description":"Where its paths start, if not at the root.","type":"string","minLength":1},"globs":{"description":"Take only the places in these paths.","type":"array","items":{"type":"string","minLength":1}}},"additionalProperties":false}]},"spots":{"type":"array","items":{"type":"object","properties":{"id":{"anyOf":[{"type":"string","pattern":"^[^\\s:,|*`]{1,200}$"},{"type":"integer","minimum":0,"maximum":9007199254740991}]},"file":{"type":"string","minLength":1,"description":"From the project's root. Without lines it may be a new file. A glob is expanded."},"startLine":{"type":"integer","minimum":1,"maximum":9007199254740991},"endLine":{"type":"integer","minimum":1,"maximum":9007199254740991},"note":{"description":"For this spot's worker.","type":"string"},"after":{"description":"Spots that must be done first.","type":"array","items":{"anyOf":[{"type":"string","pattern":"^[^\\s:,|*`]{1,200}$"},{"type":"integer","minimum":0,"maximum":9007199254740991}]}},"context":{"description":"Files for this spot's worker to read.","type":"array","items":{"type":"string","minLength":1}},"moveTo":{"description":"The file's new path.","type":"string","minLength":1},"delete":{"description":"Delete the file, without any worker.","type":"boolean"}},"required":["file"],"additionalProperties":false}},"reach":{"description":"How many lines either side of a spot may be edited. Default 3.","anyOf":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"string","const":"file"}]},"digest":{"description":"What every worker needs to know.","type":"string"},"context":{"description":"Files for every worker to read. With {dir}, {name} or {ext}, one for each file with a spot.","type":"array","items":{"type":"string","minLength":1}},"conventions":{"description":"Show workers the project's AGENTS.md or CLAUDE.md. Default true.","type":"boolean"},"moveTo":{"description":"A new path for each file with a spot, such as {dir}/{name}.ts.","type":"string","minLength":1},"moveOnly":{"description":"Move and delete, without any worker or edit.","type":"boolean"},"invariants":{"description":"Rules for each edited spot's new text.","type":"array","items":{"type":"object","properties":{"rule":{"type":"string","minLength":1},"mustMatch":{"type":"string","minLength":1},"mustNotMatch":{"type":"string","minLength":1}},"required":["rule"],"additionalProperties":false}},"gate":{"description":"A command that must exit 0 after the edits, or they are rolled back.","type":"string","minLength":1},"check":{"description":"A quick command for each edited {file}, or for all {files}, before the gate.","type":"string","minLength":1},"format":{"description":"A formatter, run before check and gate. Its changes roll back too.","type":"string","minLength":1},"lcov":{"description":"A coverage file, read after the gate to name untested edits.","type":"string","minLength":1},"shape":{"type":"string","enum":["flat","chain","invariant","holistic","solo"]},"allowShrink":{"description":"Accept a rewrite that drops much of a file.","type":"boolean"},"allOrNothing":{"description":"Apply nothing unless every spot is edited or skipped.","type":"boolean"}},"required":["task"],"additionalProperties":false,"title":"CoalFace job"},"labels":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"type":"string"}},"files":{"type":"array","items":{"type":"object","properties":{"file":{"type":"string"},"blob":{"anyOf":[{"anyOf":[{"type":"array","items":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991}],"additionalItems":false,"minItems":3,"maxItems":3},{"type":"array","items":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991}],"additionalItems":false,"minItems":2,"maxItems":2}],"description":"Offset, length and CRC-32 in the run's blobs file. Early runs have no checksum."},{"type":"null"}]}},"required":["file","blob"]}},"spots":{"type":"array","items":{"type":"object","properties":{"id":{"type":"string"},"file":{"type":"string"},"startLine":{"type":"integer","minimum":0,"maximum":9007199254740991},"endLine":{"type":"integer","minimum":0,"maximum":9007199254740991},"whole":{"type":"boolean"},"repair":{"description":"Its lines count in the file as the levels before its own left it.","type":"boolean"},"note":{"type":"string"},"after":{"type":"array","items":{"type":"string"}},"context":{"type":"array","items":{"type":"string"}},"fate":{"anyOf":[{"type":"object","properties":{"moveTo":{"type":"string"}},"required":["moveTo"]},{"type":"object","properties":{"remove":{"type":"boolean","const":true}},"required":["remove"]}]},"rewrite":{"description":"For a replacement by syntax tree: its edits, or why it cannot be made.","anyOf":[{"type":"array","items":{"type":"object","properties":{"start":{"type":"integer","minimum":0,"maximum":9007199254740991},"end":{"type":"integer","minimum":0,"maximum":9007199254740991},"text":{"type":"string"}},"required":["start","end","text"]}},{"type":"string"}]}},"required":["id","file","startLine","endLine"]}},"context":{"description":"Files that workers read and do not edit.","type":"array","items":{"type":"object","properties":{"file":{"type":"string"},"text":{"type":"string"},"role":{"type":"string","enum":["rules","job","spot"]}},"required":["file","text","role"]}},"searched":{"type":"integer","minimum":0,"maximum":9007199254740991},"unread":{"type":"array","items":{"type":"object","properties":{"file":{"type":"string"},"reason":{"type":"string"}},"required":["file","reason"]}},"excluded":{"type":"array","items":{"type":"string"}},"units":{"type":"array","items":{"type":"object","properties":{"id":{"type":"string"},"spots":{"type":"array","items":{"type":"string"}},"level":{"type":"integer","minimum":0,"maximum":9007199254740991},"after":{"type":"array","items":{"type":"string"}},"tier":{"type":"string","enum":["main","worker"]},"inputTokens":{"type":"integer","minimum":0,"maximum":9007199254740991},"outputTokens":{"type":"integer","minimum":0,"maximum":9007199254740991},"sample":{"type":"boolean"}},"required":["id","spots","level","after","tier","inputTokens","outputTokens"]}},"width":{"type":"integer","minimum":0,"maximum":9007199254740991},"pricing":{"type":"object","properties":{"main":{"type":"object","properties":{"input":{"type":"number","minimum":0},"output":{"type":"number","minimum":0},"cacheRead":{"type":"number","minimum":0},"cacheWrite":{"type":"number","minimum":0}},"required":["input","output"]},"worker":{"type":"object","properties":{"input":{"type":"number","minimum":0},"output":{"type":"number","minimum":0},"cacheRead":{"type":"number","minimum":0},"cacheWrite":{"type":"number","minimum":0}},"required":["input","output"]}}},"estimate":{"type":"object","properties":{"soloUsd":{"type":"number","minimum":0},"swarmUsd":{"type":"number","minimum":0},"narrowedFrom":{"type":"integer","minimum":0,"maximum":9007199254740991}}},"scout":{"type":"object","properties":{"input":{"type":"number"},"output":{"type":"number"},"tokensReported":{"type":"boolean"},"usd":{"type":"number","minimum":0},"usdReported":{"type":"boolean"}},"required":["input","output","tokensReported","usdReported"]}},"required":["job","labels","files","spots","searched","unread","excluded","units","width","pricing","estimate"]}},"required":["v","at","type","plan"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"allowed"},"maxCostUsd":{"type":"number","minimum":0},"gateStartsRed":{"type":"boolean"},"repairs":{"type":"integer","minimum":0,"maximum":9007199254740991},"pastSample":{"type":"boolean"}},"required":["v","at","type"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"ordered"},"unit":{"type":"string"}},"required":["v","at","type","unit"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"spawned"},"unit":{"type":"string"},"tree":{"type":"object","properties":{"tag":{"type":"string","minLength":8},"leader":{"type":"object","properties":{"pid":{"type":"integer","minimum":0,"maximum":9007199254740991},"boot":{"type":"string"},"started":{"type":"string"},"namespace":{"type":"string"}},"required":["pid","boot"]}},"required":["tag","leader"]}},"required":["v","at","type","tree"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"metered"},"unit":{"type":"string"},"usage":{"type":"object","properties":{"input":{"type":"number"},"output":{"type":"number"},"cacheRead":{"type":"number"},"cacheWrite":{"type":"number"}},"required":["input","output","cacheRead","cacheWrite"]}},"required":["v","at","type","unit","usage"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"replaced"},"verdicts":{"type":"array","items":{"anyOf":[{"type":"object","properties":{"spot":{"type":"string"},"kind":{"type":"string","const":"edit"},"edits":{"type":"array","items":{"type":"object","properties":{"start":{"type":"integer","minimum":0,"maximum":9007199254740991},"end":{"type":"integer","minimum":0,"maximum":9007199254740991},"text":{"type":"string"}},"required":["start","end","text"]}},"fate":{"anyOf":[{"type":"object","properties":{"moveTo":{"type":"string"}},"required":["moveTo"]},{"type":"object","properties":{"remove":{"type":"boolean","const":true}},"required":["remove"]}]}},"required":["spot","kind","edits"]},{"type":"object","properties":{"spot":{"type":"string"},"reason":{"type":"string"},"kind":{"type":"string","enum":["skip","finding","reject","flag","quarantine","blocked"]}},"required":["spot","reason","kind"]}]}},"doubled":{"type":"object","properties":{"count":{"type":"integer","minimum":0,"maximum":9007199254740991},"first":{"type":"array","items":{"type":"object","properties":{"file":{"type":"string"},"line":{"type":"integer","minimum":0,"maximum":9007199254740991}},"required":["file","line"]}}},"required":["count","first"]}},"required":["v","at","type","verdicts"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"returned"},"unit":{"type":"string"},"verdicts":{"type":"array","items":{"anyOf":[{"type":"object","properties":{"spot":{"type":"string"},"kind":{"type":"string","const":"edit"},"edits":{"type":"array","items":{"type":"object","properties":{"start":{"type":"integer","minimum":0,"maximum":9007199254740991},"end":{"type":"integer","minimum":0,"maximum":9007199254740991},"text":{"type":"string"}},"required":["start","end","text"]}},"fate":{"anyOf":[{"type":"object","properties":{"moveTo":{"type":"string"}},"required":["moveTo"]},{"type":"object","properties":{"remove":{"type":"boolean","const":true}},"required":["remove"]}]}},"required":["spot","kind","edits"]},{"type":"object","properties":{"spot":{"type":"string"},"reason":{"type":"string"},"kind":{"type":"string","enum":["skip","finding","reject","flag","quarantine","blocked"]}},"required":["spot","reason","kind"]}]}},"friction":{"type":"string"},"spend":{"type":"object","properties":{"input":{"type":"number"},"output":{"type":"number"},"tokensReported":{"type":"boolean"},"usd":{"type":"number","minimum":0},"usdReported":{"type":"boolean"}},"required":["input","output","tokensReported","usdReported"]}},"required":["v","at","type","unit","verdicts","spend"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"lost"},"unit":{"type":"string"},"reason":{"type":"string"},"spend":{"type":"object","properties":{"input":{"type":"number"},"output":{"type":"number"},"tokensReported":{"type":"boolean"},"usd":{"type":"number","minimum":0},"usdReported":{"type":"boolean"}},"required":["input","output","tokensReported","usdReported"]}},"required":["v","at","type","unit","reason","spend"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"requeued"},"unit":{"type":"string"},"throttled":{"type":"boolean"},"spend":{"type":"object","properties":{"input":{"type":"number"},"output":{"type":"number"},"tokensReported":{"type":"boolean"},"usd":{"type":"number","minimum":0},"usdReported":{"type":"boolean"}},"required":["input","output","tokensReported","usdReported"]}},"required":["v","at","type","unit","throttled"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"stopped"},"stop":{"type":"object","properties":{"cause":{"type":"string","enum":["usage-limit","rate-limit","unavailable","budget","interrupted","gate-red","too-costly","outage","sample"]},"detail":{"type":"string"},"resetsAt":{"type":"number"},"neededUsd":{"type":"number","minimum":0},"restUsd":{"description":"After a sample: what the other files should cost.","type":"number","minimum":0}},"required":["cause"]}},"required":["v","at","type","stop"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"gate"},"when":{"type":"string","enum":["before","after","restored","trial"]},"result":{"type":"object","properties":{"command":{"type":"string"},"status":{"type":"string","enum":["green","red","timeout","no-worse"]},"exitCode":{"anyOf":[{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},{"type":"null"}]},"output":{"type":"string"},"ms":{"description":"How long it ran.","type":"integer","minimum":0,"maximum":9007199254740991},"whole":{"description":"All that it printed. Kept only for a run without the edits.","anyOf":[{"type":"array","items":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991}],"additionalItems":false,"minItems":3,"maxItems":3},{"type":"array","items":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991}],"additionalItems":false,"minItems":2,"maxItems":2}]},"chain":{"description":"Why its failing tests cannot judge the edits: what chains its commands.","type":"string"}},"required":["command","status","exitCode","output"]}},"required":["v","at","type","when","result"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"applying"},"gate":{"type":"string"},"check":{"type":"string"},"format":{"type":"string"},"excepted":{"description":"The files that the user left out.","type":"array","items":{"type":"string"}},"held":{"description":"Files whose accepted edits are not among the writes, and why.","type":"array","items":{"type":"object","properties":{"file":{"type":"string"},"reason":{"type":"string"}},"required":["file","reason"]}},"partial":{"type":"boolean"},"trial":{"description":"Part of a search for the guilty files, and always undone.","type":"boolean"},"head":{"description":"The commit that was checked out.","type":"string"},"writes":{"type":"array","items":{"type":"object","properties":{"file":{"type":"string"},"before":{"anyOf":[{"anyOf":[{"type":"array","items":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991}],"additionalItems":false,"minItems":3,"maxItems":3},{"type":"array","items":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991}],"additionalItems":false,"minItems":2,"maxItems":2}],"description":"Offset, length and CRC-32 in the run's blobs file. Early runs have no checksum."},{"type":"null"}]},"after":{"anyOf":[{"anyOf":[{"type":"array","items":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991}],"additionalItems":false,"minItems":3,"maxItems":3},{"type":"array","items":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991}],"additionalItems":false,"minItems":2,"maxItems":2}],"description":"Offset, length and CRC-32 in the run's blobs file. Early runs have no checksum."},{"type":"null"}]},"of":{"description":"The file that was moved here. Empty for one that only the formatter changed.","type":"string"},"mode":{"description":"For a file that is moved or deleted.","type":"integer","minimum":0,"maximum":9007199254740991},"formatted":{"description":"It changed while the formatter ran.","type":"boolean"}},"required":["file","before","after"]}},"folders":{"type":"array","items":{"type":"string"}},"flagged":{"type":"array","items":{"type":"object","properties":{"spot":{"type":"string"},"reason":{"type":"string"}},"required":["spot","reason"]}},"violations":{"type":"array","items":{"type":"object","properties":{"file":{"type":"string"},"line":{"type":"integer","minimum":0,"maximum":9007199254740991},"rule":{"type":"string"}},"required":["file","line","rule"]}}},"required":["v","at","type","writes","folders","flagged","violations"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"formatting"},"until":{"type":"number","description":"When the formatter's time is up. A later change is not its own."},"others":{"description":"The project's other files, for a formatter that is not told which are its own.","type":"array","items":{"type":"object","properties":{"file":{"type":"string"},"blob":{"anyOf":[{"type":"array","items":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991}],"additionalItems":false,"minItems":3,"maxItems":3},{"type":"array","items":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991}],"additionalItems":false,"minItems":2,"maxItems":2}],"description":"Offset, length and CRC-32 in the run's blobs file. Early runs have no checksum."}},"required":["file"]}}},"required":["v","at","type","until"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"formatted"},"writes":{"type":"array","items":{"type":"object","properties":{"file":{"type":"string"},"before":{"anyOf":[{"anyOf":[{"type":"array","items":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991}],"additionalItems":false,"minItems":3,"maxItems":3},{"type":"array","items":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991}],"additionalItems":false,"minItems":2,"maxItems":2}],"description":"Offset, length and CRC-32 in the run's blobs file. Early runs have no checksum."},{"type":"null"}]},"after":{"anyOf":[{"anyOf":[{"type":"array","items":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991}],"additionalItems":false,"minItems":3,"maxItems":3},{"type":"array","items":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991}],"additionalItems":false,"minItems":2,"maxItems":2}],"description":"Offset, length and CRC-32 in the run's blobs file. Early runs have no checksum."},{"type":"null"}]},"of":{"description":"The file that was moved here. Empty for one that only the formatter changed.","type":"string"},"mode":{"description":"For a file that is moved or deleted.","type":"integer","minimum":0,"maximum":9007199254740991},"formatted":{"description":"It changed while the formatter ran.","type":"boolean"}},"required":["file","before","after"]}},"folders":{"type":"array","items":{"type":"string"}}},"required":["v","at","type","writes","folders"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"blamed"},"step":{"type":"string","enum":["format","check","gate"]},"faults":{"type":"array","items":{"type":"object","properties":{"file":{"type":"string"},"error":{"type":"string"},"lines":{"type":"array","items":{"type":"integer","minimum":0,"maximum":9007199254740991}}},"required":["file","error","lines"]}},"output":{"type":"string"}},"required":["v","at","type","step","faults"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"repairing"},"spots":{"type":"array","items":{"type":"object","properties":{"id":{"type":"string"},"file":{"type":"string"},"startLine":{"type":"integer","minimum":0,"maximum":9007199254740991},"endLine":{"type":"integer","minimum":0,"maximum":9007199254740991},"whole":{"type":"boolean"},"repair":{"description":"Its lines count in the file as the levels before its own left it.","type":"boolean"},"note":{"type":"string"},"after":{"type":"array","items":{"type":"string"}},"context":{"type":"array","items":{"type":"string"}},"fate":{"anyOf":[{"type":"object","properties":{"moveTo":{"type":"string"}},"required":["moveTo"]},{"type":"object","properties":{"remove":{"type":"boolean","const":true}},"required":["remove"]}]},"rewrite":{"description":"For a replacement by syntax tree: its edits, or why it cannot be made.","anyOf":[{"type":"array","items":{"type":"object","properties":{"start":{"type":"integer","minimum":0,"maximum":9007199254740991},"end":{"type":"integer","minimum":0,"maximum":9007199254740991},"text":{"type":"string"}},"required":["start","end","text"]}},{"type":"string"}]}},"required":["id","file","startLine","endLine"]}},"units":{"type":"array","items":{"type":"object","properties":{"id":{"type":"string"},"spots":{"type":"array","items":{"type":"string"}},"level":{"type":"integer","minimum":0,"maximum":9007199254740991},"after":{"type":"array","items":{"type":"string"}},"tier":{"type":"string","enum":["main","worker"]},"inputTokens":{"type":"integer","minimum":0,"maximum":9007199254740991},"outputTokens":{"type":"integer","minimum":0,"maximum":9007199254740991},"sample":{"type":"boolean"}},"required":["id","spots","level","after","tier","inputTokens","outputTokens"]}}},"required":["v","at","type","spots","units"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"reopened"},"spots":{"type":"array","items":{"type":"string"}},"note":{"type":"string"},"byUser":{"type":"boolean"}},"required":["v","at","type","spots","byUser"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"applied"},"changed":{"description":"Files that something else changed while they were checked.","type":"array","items":{"type":"string"}}},"required":["v","at","type"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"rescanned"},"afterword":{"type":"object","properties":{"stillMatching":{"type":"object","properties":{"count":{"type":"integer","minimum":0,"maximum":9007199254740991},"first":{"type":"array","items":{"type":"object","properties":{"file":{"type":"string"},"line":{"type":"integer","minimum":0,"maximum":9007199254740991}},"required":["file","line"]}}},"required":["count","first"]},"skippedButMatching":{"description":"The ids of skipped spots whose lines still match.","type":"array","items":{"type":"string"}},"uncovered":{"type":"object","properties":{"basis":{"type":"string","enum":["lcov","guess"]},"files":{"type":"array","items":{"type":"string"}},"note":{"type":"string"}},"required":["basis","files"]}},"required":["uncovered"]}},"required":["v","at","type","afterword"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"undoing"},"cause":{"type":"string","enum":["gate","write-failed","all-or-nothing","interrupted","killed","requested","format","check","changed","trial"]},"detail":{"type":"string"},"copies":{"type":"array","items":{"type":"object","properties":{"file":{"type":"string"},"copy":{"type":"string","description":"Its path from the project's root."},"edited":{"type":"boolean","description":"The run itself edited the file too."}},"required":["file","copy","edited"]}}},"required":["v","at","type","cause"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"undone"},"kept":{"type":"array","items":{"type":"object","properties":{"file":{"type":"string"},"reason":{"type":"string"}},"required":["file","reason"]}}},"required":["v","at","type","kept"]}]};
const func2 = Object.prototype.hasOwnProperty;
const pattern0 = new RegExp("^[^\\s:,|*`]{1,200}$", "u");

function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
let valid0 = false;
let passing0 = null;
const _errs1 = errors;
if(errors === _errs1){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if(((((data.v === undefined) && (missing0 = "v")) || ((data.at === undefined) && (missing0 = "at"))) || ((data.type === undefined) && (missing0 = "type"))) || ((data.install === undefined) && (missing0 = "install"))){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
else {
if(data.v !== undefined){
let data0 = data.v;
const _errs3 = errors;
if(!((typeof data0 == "number") && (isFinite(data0)))){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(1 !== data0){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
var valid1 = _errs3 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data.at !== undefined){
let data1 = data.at;
const _errs5 = errors;
if(!((typeof data1 == "number") && (isFinite(data1)))){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
var valid1 = _errs5 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data.type !== undefined){
let data2 = data.type;
const _errs7 = errors;
if(typeof data2 !== "string"){
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if("started" !== data2){
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
var valid1 = _errs7 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data.install !== undefined){
const _errs9 = errors;
if(typeof data.install !== "string"){
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
var valid1 = _errs9 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data.sequence !== undefined){
let data4 = data.sequence;
const _errs11 = errors;
if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){
const err7 = {};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(errors === _errs11){
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 9007199254740991 || isNaN(data4)){
const err8 = {};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
else {
if(data4 < 0 || isNaN(data4)){
const err9 = {};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
}
}
var valid1 = _errs11 === errors;
}
else {
var valid1 = true;
}
}
}
}
}
}
}
else {
const err10 = {};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
var _valid0 = _errs1 === errors;
if(_valid0){
valid0 = true;
passing0 = 0;
}
const _errs13 = errors;
if(errors === _errs13){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing1;
if(((((data.v === undefined) && (missing1 = "v")) || ((data.at === undefined) && (missing1 = "at"))) || ((data.type === undefined) && (missing1 = "type"))) || ((data.plan === undefined) && (missing1 = "plan"))){
const err11 = {};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
else {
if(data.v !== undefined){
let data5 = data.v;
const _errs15 = errors;
if(!((typeof data5 == "number") && (isFinite(data5)))){
const err12 = {};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(1 !== data5){
const err13 = {};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
var valid2 = _errs15 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data.at !== undefined){
let data6 = data.at;
const _errs17 = errors;
if(!((typeof data6 == "number") && (isFinite(data6)))){
const err14 = {};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
var valid2 = _errs17 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data.type !== undefined){
let data7 = data.type;
const _errs19 = errors;
if(typeof data7 !== "string"){
const err15 = {};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if("planned" !== data7){
const err16 = {};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
var valid2 = _errs19 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data.plan !== undefined){
let data8 = data.plan;
const _errs21 = errors;
if(errors === _errs21){
if(data8 && typeof data8 == "object" && !Array.isArray(data8)){
let missing2;
if((((((((((((data8.job === undefined) && (missing2 = "job")) || ((data8.labels === undefined) && (missing2 = "labels"))) || ((data8.files === undefined) && (missing2 = "files"))) || ((data8.spots === undefined) && (missing2 = "spots"))) || ((data8.searched === undefined) && (missing2 = "searched"))) || ((data8.unread === undefined) && (missing2 = "unread"))) || ((data8.excluded === undefined) && (missing2 = "excluded"))) || ((data8.units === undefined) && (missing2 = "units"))) || ((data8.width === undefined) && (missing2 = "width"))) || ((data8.pricing === undefined) && (missing2 = "pricing"))) || ((data8.estimate === undefined) && (missing2 = "estimate"))){
const err17 = {};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
else {
if(data8.job !== undefined){
let data9 = data8.job;
const _errs23 = errors;
if(errors === _errs23){
if(data9 && typeof data9 == "object" && !Array.isArray(data9)){
let missing3;
if((data9.task === undefined) && (missing3 = "task")){
const err18 = {};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
else {
const _errs25 = errors;
for(const key0 in data9){
if(!(func2.call(schema11.oneOf[1].properties.plan.properties.job.properties, key0))){
const err19 = {};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
break;
}
}
if(_errs25 === errors){
if(data9.$schema !== undefined){
const _errs26 = errors;
if(typeof data9.$schema !== "string"){
const err20 = {};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
var valid4 = _errs26 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data9.task !== undefined){
let data11 = data9.task;
const _errs28 = errors;
if(errors === _errs28){
if(typeof data11 === "string"){
if(data11.length < 1){
const err21 = {};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
else {
const err22 = {};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
var valid4 = _errs28 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data9.find !== undefined){
let data12 = data9.find;
const _errs30 = errors;
if(errors === _errs30){
if(data12 && typeof data12 == "object" && !Array.isArray(data12)){
const _errs32 = errors;
for(const key1 in data12){
if(!((((((key1 === "text") || (key1 === "regex")) || (key1 === "multiline")) || (key1 === "pattern")) || (key1 === "word")) || (key1 === "globs"))){
const err23 = {};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
break;
}
}
if(_errs32 === errors){
if(data12.text !== undefined){
let data13 = data12.text;
const _errs33 = errors;
if(errors === _errs33){
if(typeof data13 === "string"){
if(data13.length < 1){
const err24 = {};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
else {
const err25 = {};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
var valid5 = _errs33 === errors;
}
else {
var valid5 = true;
}
if(valid5){
if(data12.regex !== undefined){
let data14 = data12.regex;
const _errs35 = errors;
if(errors === _errs35){
if(typeof data14 === "string"){
if(data14.length < 1){
const err26 = {};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
else {
const err27 = {};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
var valid5 = _errs35 === errors;
}
else {
var valid5 = true;
}
if(valid5){
if(data12.multiline !== undefined){
const _errs37 = errors;
if(typeof data12.multiline !== "boolean"){
const err28 = {};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
var valid5 = _errs37 === errors;
}
else {
var valid5 = true;
}
if(valid5){
if(data12.pattern !== undefined){
let data16 = data12.pattern;
const _errs39 = errors;
if(errors === _errs39){
if(typeof data16 === "string"){
if(data16.length < 1){
const err29 = {};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
else {
const err30 = {};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
var valid5 = _errs39 === errors;
}
else {
var valid5 = true;
}
if(valid5){
if(data12.word !== undefined){
const _errs41 = errors;
if(typeof data12.word !== "boolean"){
const err31 = {};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
var valid5 = _errs41 === errors;
}
else {
var valid5 = true;
}
if(valid5){
if(data12.globs !== undefined){
let data18 = data12.globs;
const _errs43 = errors;
if(errors === _errs43){
if(Array.isArray(data18)){
var valid6 = true;
const len0 = data18.length;
for(let i0=0; i0<len0; i0++){
let data19 = data18[i0];
const _errs45 = errors;
if(errors === _errs45){
if(typeof data19 === "string"){
if(data19.length < 1){
const err32 = {};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
else {
const err33 = {};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
var valid6 = _errs45 === errors;
if(!valid6){
break;
}
}
}
else {
const err34 = {};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
}
var valid5 = _errs43 === errors;
}
else {
var valid5 = true;
}
}
}
}
}
}
}
}
else {
const err35 = {};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
}
var valid4 = _errs30 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data9.replace !== undefined){
const _errs47 = errors;
if(typeof data9.replace !== "string"){
const err36 = {};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
var valid4 = _errs47 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data9.eachFile !== undefined){
let data21 = data9.eachFile;
const _errs49 = errors;
if(errors === _errs49){
if(Array.isArray(data21)){
var valid7 = true;
const len1 = data21.length;
for(let i1=0; i1<len1; i1++){
let data22 = data21[i1];
const _errs51 = errors;
if(errors === _errs51){
if(typeof data22 === "string"){
if(data22.length < 1){
const err37 = {};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
else {
const err38 = {};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
}
var valid7 = _errs51 === errors;
if(!valid7){
break;
}
}
}
else {
const err39 = {};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
}
var valid4 = _errs49 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data9.spotsFrom !== undefined){
let data23 = data9.spotsFrom;
const _errs53 = errors;
const _errs54 = errors;
let valid8 = false;
const _errs55 = errors;
if(errors === _errs55){
if(typeof data23 === "string"){
if(data23.length < 1){
const err40 = {};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
}
else {
const err41 = {};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
}
var _valid1 = _errs55 === errors;
valid8 = valid8 || _valid1;
if(!valid8){
const _errs57 = errors;
if(errors === _errs57){
if(data23 && typeof data23 == "object" && !Array.isArray(data23)){
const _errs59 = errors;
for(const key2 in data23){
if(!((((key2 === "file") || (key2 === "text")) || (key2 === "folder")) || (key2 === "globs"))){
const err42 = {};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
break;
}
}
if(_errs59 === errors){
if(data23.file !== undefined){
let data24 = data23.file;
const _errs60 = errors;
if(errors === _errs60){
if(typeof data24 === "string"){
if(data24.length < 1){
const err43 = {};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
}
else {
const err44 = {};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
}
var valid9 = _errs60 === errors;
}
else {
var valid9 = true;
}
if(valid9){
if(data23.text !== undefined){
const _errs62 = errors;
if(typeof data23.text !== "string"){
const err45 = {};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
var valid9 = _errs62 === errors;
}
else {
var valid9 = true;
}
if(valid9){
if(data23.folder !== undefined){
let data26 = data23.folder;
const _errs64 = errors;
if(errors === _errs64){
if(typeof data26 === "string"){
if(data26.length < 1){
const err46 = {};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
}
else {
const err47 = {};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
}
var valid9 = _errs64 === errors;
}
else {
var valid9 = true;
}
if(valid9){
if(data23.globs !== undefined){
let data27 = data23.globs;
const _errs66 = errors;
if(errors === _errs66){
if(Array.isArray(data27)){
var valid10 = true;
const len2 = data27.length;
for(let i2=0; i2<len2; i2++){
let data28 = data27[i2];
const _errs68 = errors;
if(errors === _errs68){
if(typeof data28 === "string"){
if(data28.length < 1){
const err48 = {};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
}
else {
const err49 = {};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
}
var valid10 = _errs68 === errors;
if(!valid10){
break;
}
}
}
else {
const err50 = {};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
}
var valid9 = _errs66 === errors;
}
else {
var valid9 = true;
}
}
}
}
}
}
else {
const err51 = {};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
}
var _valid1 = _errs57 === errors;
valid8 = valid8 || _valid1;
}
if(!valid8){
const err52 = {};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
else {
errors = _errs54;
if(vErrors !== null){
if(_errs54){
vErrors.length = _errs54;
}
else {
vErrors = null;
}
}
}
var valid4 = _errs53 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data9.spots !== undefined){
let data29 = data9.spots;
const _errs70 = errors;
if(errors === _errs70){
if(Array.isArray(data29)){
var valid11 = true;
const len3 = data29.length;
for(let i3=0; i3<len3; i3++){
let data30 = data29[i3];
const _errs72 = errors;
if(errors === _errs72){
if(data30 && typeof data30 == "object" && !Array.isArray(data30)){
let missing4;
if((data30.file === undefined) && (missing4 = "file")){
const err53 = {};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
else {
const _errs74 = errors;
for(const key3 in data30){
if(!(func2.call(schema11.oneOf[1].properties.plan.properties.job.properties.spots.items.properties, key3))){
const err54 = {};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
break;
}
}
if(_errs74 === errors){
if(data30.id !== undefined){
let data31 = data30.id;
const _errs75 = errors;
const _errs76 = errors;
let valid13 = false;
const _errs77 = errors;
if(errors === _errs77){
if(typeof data31 === "string"){
if(!pattern0.test(data31)){
const err55 = {};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
}
else {
const err56 = {};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
}
var _valid2 = _errs77 === errors;
valid13 = valid13 || _valid2;
if(!valid13){
const _errs79 = errors;
if(!(((typeof data31 == "number") && (!(data31 % 1) && !isNaN(data31))) && (isFinite(data31)))){
const err57 = {};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
if(errors === _errs79){
if((typeof data31 == "number") && (isFinite(data31))){
if(data31 > 9007199254740991 || isNaN(data31)){
const err58 = {};
if(vErrors === null){
vErrors = [err58];
}
else {
vErrors.push(err58);
}
errors++;
}
else {
if(data31 < 0 || isNaN(data31)){
const err59 = {};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
}
}
}
var _valid2 = _errs79 === errors;
valid13 = valid13 || _valid2;
}
if(!valid13){
const err60 = {};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
else {
errors = _errs76;
if(vErrors !== null){
if(_errs76){
vErrors.length = _errs76;
}
else {
vErrors = null;
}
}
}
var valid12 = _errs75 === errors;
}
else {
var valid12 = true;
}
if(valid12){
if(data30.file !== undefined){
let data32 = data30.file;
const _errs81 = errors;
if(errors === _errs81){
if(typeof data32 === "string"){
if(data32.length < 1){
const err61 = {};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
}
else {
const err62 = {};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
}
var valid12 = _errs81 === errors;
}
else {
var valid12 = true;
}
if(valid12){
if(data30.startLine !== undefined){
let data33 = data30.startLine;
const _errs83 = errors;
if(!(((typeof data33 == "number") && (!(data33 % 1) && !isNaN(data33))) && (isFinite(data33)))){
const err63 = {};
if(vErrors === null){
vErrors = [err63];
}
else {
vErrors.push(err63);
}
errors++;
}
if(errors === _errs83){
if((typeof data33 == "number") && (isFinite(data33))){
if(data33 > 9007199254740991 || isNaN(data33)){
const err64 = {};
if(vErrors === null){
vErrors = [err64];
}
else {
vErrors.push(err64);
}
errors++;
}
else {
if(data33 < 1 || isNaN(data33)){
const err65 = {};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
}
}
}
var valid12 = _errs83 === errors;
}
else {
var valid12 = true;
}
if(valid12){
if(data30.endLine !== undefined){
let data34 = data30.endLine;
const _errs85 = errors;
if(!(((typeof data34 == "number") && (!(data34 % 1) && !isNaN(data34))) && (isFinite(data34)))){
const err66 = {};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
if(errors === _errs85){
if((typeof data34 == "number") && (isFinite(data34))){
if(data34 > 9007199254740991 || isNaN(data34)){
const err67 = {};
if(vErrors === null){
vErrors = [err67];
}
else {
vErrors.push(err67);
}
errors++;
}
else {
if(data34 < 1 || isNaN(data34)){
const err68 = {};
if(vErrors === null){
vErrors = [err68];
}
else {
vErrors.push(err68);
}
errors++;
}
}
}
}
var valid12 = _errs85 === errors;
}
else {
var valid12 = true;
}
if(valid12){
if(data30.note !== undefined){
const _errs87 = errors;
if(typeof data30.note !== "string"){
const err69 = {};
if(vErrors === null){
vErrors = [err69];
}
else {
vErrors.push(err69);
}
errors++;
}
var valid12 = _errs87 === errors;
}
else {
var valid12 = true;
}
if(valid12){
if(data30.after !== undefined){
let data36 = data30.after;
const _errs89 = errors;
if(errors === _errs89){
if(Array.isArray(data36)){
var valid14 = true;
const len4 = data36.length;
for(let i4=0; i4<len4; i4++){
let data37 = data36[i4];
const _errs91 = errors;
const _errs92 = errors;
let valid15 = false;
const _errs93 = errors;
if(errors === _errs93){
if(typeof data37 === "string"){
if(!pattern0.test(data37)){
const err70 = {};
if(vErrors === null){
vErrors = [err70];
}
else {
vErrors.push(err70);
}
errors++;
}
}
else {
const err71 = {};
if(vErrors === null){
vErrors = [err71];
}
else {
vErrors.push(err71);
}
errors++;
}
}
var _valid3 = _errs93 === errors;
valid15 = valid15 || _valid3;
if(!valid15){
const _errs95 = errors;
if(!(((typeof data37 == "number") && (!(data37 % 1) && !isNaN(data37))) && (isFinite(data37)))){
const err72 = {};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
if(errors === _errs95){
if((typeof data37 == "number") && (isFinite(data37))){
if(data37 > 9007199254740991 || isNaN(data37)){
const err73 = {};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
else {
if(data37 < 0 || isNaN(data37)){
const err74 = {};
if(vErrors === null){
vErrors = [err74];
}
else {
vErrors.push(err74);
}
errors++;
}
}
}
}
var _valid3 = _errs95 === errors;
valid15 = valid15 || _valid3;
}
if(!valid15){
const err75 = {};
if(vErrors === null){
vErrors = [err75];
}
else {
vErrors.push(err75);
}
errors++;
}
else {
errors = _errs92;
if(vErrors !== null){
if(_errs92){
vErrors.length = _errs92;
}
else {
vErrors = null;
}
}
}
var valid14 = _errs91 === errors;
if(!valid14){
break;
}
}
}
else {
const err76 = {};
if(vErrors === null){
vErrors = [err76];
}
else {
vErrors.push(err76);
}
errors++;
}
}
var valid12 = _errs89 === errors;
}
else {
var valid12 = true;
}
if(valid12){
if(data30.context !== undefined){
let data38 = data30.context;
const _errs97 = errors;
if(errors === _errs97){
if(Array.isArray(data38)){
var valid16 = true;
const len5 = data38.length;
for(let i5=0; i5<len5; i5++){
let data39 = data38[i5];
const _errs99 = errors;
if(errors === _errs99){
if(typeof data39 === "string"){
if(data39.length < 1){
const err77 = {};
if(vErrors === null){
vErrors = [err77];
}
else {
vErrors.push(err77);
}
errors++;
}
}
else {
const err78 = {};
if(vErrors === null){
vErrors = [err78];
}
else {
vErrors.push(err78);
}
errors++;
}
}
var valid16 = _errs99 === errors;
if(!valid16){
break;
}
}
}
else {
const err79 = {};
if(vErrors === null){
vErrors = [err79];
}
else {
vErrors.push(err79);
}
errors++;
}
}
var valid12 = _errs97 === errors;
}
else {
var valid12 = true;
}
if(valid12){
if(data30.moveTo !== undefined){
let data40 = data30.moveTo;
const _errs101 = errors;
if(errors === _errs101){
if(typeof data40 === "string"){
if(data40.length < 1){
const err80 = {};
if(vErrors === null){
vErrors = [err80];
}
else {
vErrors.push(err80);
}
errors++;
}
}
else {
const err81 = {};
if(vErrors === null){
vErrors = [err81];
}
else {
vErrors.push(err81);
}
errors++;
}
}
var valid12 = _errs101 === errors;
}
else {
var valid12 = true;
}
if(valid12){
if(data30.delete !== undefined){
const _errs103 = errors;
if(typeof data30.delete !== "boolean"){
const err82 = {};
if(vErrors === null){
vErrors = [err82];
}
else {
vErrors.push(err82);
}
errors++;
}
var valid12 = _errs103 === errors;
}
else {
var valid12 = true;
}
}
}
}
}
}
}
}
}
}
}
}
else {
const err83 = {};
if(vErrors === null){
vErrors = [err83];
}
else {
vErrors.push(err83);
}
errors++;
}
}
var valid11 = _errs72 === errors;
if(!valid11){
break;
}
}
}
else {
const err84 = {};
if(vErrors === null){
vErrors = [err84];
}
else {
vErrors.push(err84);
}
errors++;
}
}
var valid4 = _errs70 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data9.reach !== undefined){
let data42 = data9.reach;
const _errs105 = errors;
const _errs106 = errors;
let valid17 = false;
const _errs107 = errors;
if(!(((typeof data42 == "number") && (!(data42 % 1) && !isNaN(data42))) && (isFinite(data42)))){
const err85 = {};
if(vErrors === null){
vErrors = [err85];
}
else {
vErrors.push(err85);
}
errors++;
}
if(errors === _errs107){
if((typeof data42 == "number") && (isFinite(data42))){
if(data42 > 9007199254740991 || isNaN(data42)){
const err86 = {};
if(vErrors === null){
vErrors = [err86];
}
else {
vErrors.push(err86);
}
errors++;
}
else {
if(data42 < 0 || isNaN(data42)){
const err87 = {};
if(vErrors === null){
vErrors = [err87];
}
else {
vErrors.push(err87);
}
errors++;
}
}
}
}
var _valid4 = _errs107 === errors;
valid17 = valid17 || _valid4;
if(!valid17){
const _errs109 = errors;
if(typeof data42 !== "string"){
const err88 = {};
if(vErrors === null){
vErrors = [err88];
}
else {
vErrors.push(err88);
}
errors++;
}
if("file" !== data42){
const err89 = {};
if(vErrors === null){
vErrors = [err89];
}
else {
vErrors.push(err89);
}
errors++;
}
var _valid4 = _errs109 === errors;
valid17 = valid17 || _valid4;
}
if(!valid17){
const err90 = {};
if(vErrors === null){
vErrors = [err90];
}
else {
vErrors.push(err90);
}
errors++;
}
else {
errors = _errs106;
if(vErrors !== null){
if(_errs106){
vErrors.length = _errs106;
}
else {
vErrors = null;
}
}
}
var valid4 = _errs105 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data9.digest !== undefined){
const _errs111 = errors;
if(typeof data9.digest !== "string"){
const err91 = {};
if(vErrors === null){
vErrors = [err91];
}
else {
vErrors.push(err91);
}
errors++;
}
var valid4 = _errs111 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data9.context !== undefined){
let data44 = data9.context;
const _errs113 = errors;
if(errors === _errs113){
if(Array.isArray(data44)){
var valid18 = true;
const len6 = data44.length;
for(let i6=0; i6<len6; i6++){
let data45 = data44[i6];
const _errs115 = errors;
if(errors === _errs115){
if(typeof data45 === "string"){
if(data45.length < 1){
const err92 = {};
if(vErrors === null){
vErrors = [err92];
}
else {
vErrors.push(err92);
}
errors++;
}
}
else {
const err93 = {};
if(vErrors === null){
vErrors = [err93];
}
else {
vErrors.push(err93);
}
errors++;
}
}
var valid18 = _errs115 === errors;
if(!valid18){
break;
}
}
}
else {
const err94 = {};
if(vErrors === null){
vErrors = [err94];
}
else {
vErrors.push(err94);
}
errors++;
}
}
var valid4 = _errs113 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data9.conventions !== undefined){
const _errs117 = errors;
if(typeof data9.conventions !== "boolean"){
const err95 = {};
if(vErrors === null){
vErrors = [err95];
}
else {
vErrors.push(err95);
}
errors++;
}
var valid4 = _errs117 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data9.moveTo !== undefined){
let data47 = data9.moveTo;
const _errs119 = errors;
if(errors === _errs119){
if(typeof data47 === "string"){
if(data47.length < 1){
const err96 = {};
if(vErrors === null){
vErrors = [err96];
}
else {
vErrors.push(err96);
}
errors++;
}
}
else {
const err97 = {};
if(vErrors === null){
vErrors = [err97];
}
else {
vErrors.push(err97);
}
errors++;
}
}
var valid4 = _errs119 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data9.moveOnly !== undefined){
const _errs121 = errors;
if(typeof data9.moveOnly !== "boolean"){
const err98 = {};
if(vErrors === null){
vErrors = [err98];
}
else {
vErrors.push(err98);
}
errors++;
}
var valid4 = _errs121 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data9.invariants !== undefined){
let data49 = data9.invariants;
const _errs123 = errors;
if(errors === _errs123){
if(Array.isArray(data49)){
var valid19 = true;
const len7 = data49.length;
for(let i7=0; i7<len7; i7++){
let data50 = data49[i7];
const _errs125 = errors;
if(errors === _errs125){
if(data50 && typeof data50 == "object" && !Array.isArray(data50)){
let missing5;
if((data50.rule === undefined) && (missing5 = "rule")){
const err99 = {};
if(vErrors === null){
vErrors = [err99];
}
else {
vErrors.push(err99);
}
errors++;
}
else {
const _errs127 = errors;
for(const key4 in data50){
if(!(((key4 === "rule") || (key4 === "mustMatch")) || (key4 === "mustNotMatch"))){
const err100 = {};
if(vErrors === null){
vErrors = [err100];
}
else {
vErrors.push(err100);
}
errors++;
break;
}
}
if(_errs127 === errors){
if(data50.rule !== undefined){
let data51 = data50.rule;
const _errs128 = errors;
if(errors === _errs128){
if(typeof data51 === "string"){
if(data51.length < 1){
const err101 = {};
if(vErrors === null){
vErrors = [err101];
}
else {
vErrors.push(err101);
}
errors++;
}
}
else {
const err102 = {};
if(vErrors === null){
vErrors = [err102];
}
else {
vErrors.push(err102);
}
errors++;
}
}
var valid20 = _errs128 === errors;
}
else {
var valid20 = true;
}
if(valid20){
if(data50.mustMatch !== undefined){
let data52 = data50.mustMatch;
const _errs130 = errors;
if(errors === _errs130){
if(typeof data52 === "string"){
if(data52.length < 1){
const err103 = {};
if(vErrors === null){
vErrors = [err103];
}
else {
vErrors.push(err103);
}
errors++;
}
}
else {
const err104 = {};
if(vErrors === null){
vErrors = [err104];
}
else {
vErrors.push(err104);
}
errors++;
}
}
var valid20 = _errs130 === errors;
}
else {
var valid20 = true;
}
if(valid20){
if(data50.mustNotMatch !== undefined){
let data53 = data50.mustNotMatch;
const _errs132 = errors;
if(errors === _errs132){
if(typeof data53 === "string"){
if(data53.length < 1){
const err105 = {};
if(vErrors === null){
vErrors = [err105];
}
else {
vErrors.push(err105);
}
errors++;
}
}
else {
const err106 = {};
if(vErrors === null){
vErrors = [err106];
}
else {
vErrors.push(err106);
}
errors++;
}
}
var valid20 = _errs132 === errors;
}
else {
var valid20 = true;
}
}
}
}
}
}
else {
const err107 = {};
if(vErrors === null){
vErrors = [err107];
}
else {
vErrors.push(err107);
}
errors++;
}
}
var valid19 = _errs125 === errors;
if(!valid19){
break;
}
}
}
else {
const err108 = {};
if(vErrors === null){
vErrors = [err108];
}
else {
vErrors.push(err108);
}
errors++;
}
}
var valid4 = _errs123 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data9.gate !== undefined){
let data54 = data9.gate;
const _errs134 = errors;
if(errors === _errs134){
if(typeof data54 === "string"){
if(data54.length < 1){
const err109 = {};
if(vErrors === null){
vErrors = [err109];
}
else {
vErrors.push(err109);
}
errors++;
}
}
else {
const err110 = {};
if(vErrors === null){
vErrors = [err110];
}
else {
vErrors.push(err110);
}
errors++;
}
}
var valid4 = _errs134 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data9.check !== undefined){
let data55 = data9.check;
const _errs136 = errors;
if(errors === _errs136){
if(typeof data55 === "string"){
if(data55.length < 1){
const err111 = {};
if(vErrors === null){
vErrors = [err111];
}
else {
vErrors.push(err111);
}
errors++;
}
}
else {
const err112 = {};
if(vErrors === null){
vErrors = [err112];
}
else {
vErrors.push(err112);
}
errors++;
}
}
var valid4 = _errs136 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data9.format !== undefined){
let data56 = data9.format;
const _errs138 = errors;
if(errors === _errs138){
if(typeof data56 === "string"){
if(data56.length < 1){
const err113 = {};
if(vErrors === null){
vErrors = [err113];
}
else {
vErrors.push(err113);
}
errors++;
}
}
else {
const err114 = {};
if(vErrors === null){
vErrors = [err114];
}
else {
vErrors.push(err114);
}
errors++;
}
}
var valid4 = _errs138 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data9.lcov !== undefined){
let data57 = data9.lcov;
const _errs140 = errors;
if(errors === _errs140){
if(typeof data57 === "string"){
if(data57.length < 1){
const err115 = {};
if(vErrors === null){
vErrors = [err115];
}
else {
vErrors.push(err115);
}
errors++;
}
}
else {
const err116 = {};
if(vErrors === null){
vErrors = [err116];
}
else {
vErrors.push(err116);
}
errors++;
}
}
var valid4 = _errs140 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data9.shape !== undefined){
let data58 = data9.shape;
const _errs142 = errors;
if(typeof data58 !== "string"){
const err117 = {};
if(vErrors === null){
vErrors = [err117];
}
else {
vErrors.push(err117);
}
errors++;
}
if(!(((((data58 === "flat") || (data58 === "chain")) || (data58 === "invariant")) || (data58 === "holistic")) || (data58 === "solo"))){
const err118 = {};
if(vErrors === null){
vErrors = [err118];
}
else {
vErrors.push(err118);
}
errors++;
}
var valid4 = _errs142 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data9.allowShrink !== undefined){
const _errs144 = errors;
if(typeof data9.allowShrink !== "boolean"){
const err119 = {};
if(vErrors === null){
vErrors = [err119];
}
else {
vErrors.push(err119);
}
errors++;
}
var valid4 = _errs144 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data9.allOrNothing !== undefined){
const _errs146 = errors;
if(typeof data9.allOrNothing !== "boolean"){
const err120 = {};
if(vErrors === null){
vErrors = [err120];
}
else {
vErrors.push(err120);
}
errors++;
}
var valid4 = _errs146 === errors;
}
else {
var valid4 = true;
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
else {
const err121 = {};
if(vErrors === null){
vErrors = [err121];
}
else {
vErrors.push(err121);
}
errors++;
}
}
var valid3 = _errs23 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data8.labels !== undefined){
let data61 = data8.labels;
const _errs148 = errors;
if(errors === _errs148){
if(data61 && typeof data61 == "object" && !Array.isArray(data61)){
for(const key5 in data61){
const _errs150 = errors;
if(typeof key5 !== "string"){
const err122 = {};
if(vErrors === null){
vErrors = [err122];
}
else {
vErrors.push(err122);
}
errors++;
}
var valid21 = _errs150 === errors;
if(!valid21){
const err123 = {};
if(vErrors === null){
vErrors = [err123];
}
else {
vErrors.push(err123);
}
errors++;
break;
}
}
if(valid21){
for(const key6 in data61){
const _errs153 = errors;
if(typeof data61[key6] !== "string"){
const err124 = {};
if(vErrors === null){
vErrors = [err124];
}
else {
vErrors.push(err124);
}
errors++;
}
var valid22 = _errs153 === errors;
if(!valid22){
break;
}
}
}
}
else {
const err125 = {};
if(vErrors === null){
vErrors = [err125];
}
else {
vErrors.push(err125);
}
errors++;
}
}
var valid3 = _errs148 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data8.files !== undefined){
let data63 = data8.files;
const _errs155 = errors;
if(errors === _errs155){
if(Array.isArray(data63)){
var valid23 = true;
const len8 = data63.length;
for(let i8=0; i8<len8; i8++){
let data64 = data63[i8];
const _errs157 = errors;
if(errors === _errs157){
if(data64 && typeof data64 == "object" && !Array.isArray(data64)){
let missing6;
if(((data64.file === undefined) && (missing6 = "file")) || ((data64.blob === undefined) && (missing6 = "blob"))){
const err126 = {};
if(vErrors === null){
vErrors = [err126];
}
else {
vErrors.push(err126);
}
errors++;
}
else {
if(data64.file !== undefined){
const _errs159 = errors;
if(typeof data64.file !== "string"){
const err127 = {};
if(vErrors === null){
vErrors = [err127];
}
else {
vErrors.push(err127);
}
errors++;
}
var valid24 = _errs159 === errors;
}
else {
var valid24 = true;
}
if(valid24){
if(data64.blob !== undefined){
let data66 = data64.blob;
const _errs161 = errors;
const _errs162 = errors;
let valid25 = false;
const _errs163 = errors;
const _errs164 = errors;
let valid26 = false;
const _errs165 = errors;
if(errors === _errs165){
if(Array.isArray(data66)){
if(data66.length > 3){
const err128 = {};
if(vErrors === null){
vErrors = [err128];
}
else {
vErrors.push(err128);
}
errors++;
}
else {
if(data66.length < 3){
const err129 = {};
if(vErrors === null){
vErrors = [err129];
}
else {
vErrors.push(err129);
}
errors++;
}
else {
const len9 = data66.length;
if(!(len9 <= 3)){
const err130 = {};
if(vErrors === null){
vErrors = [err130];
}
else {
vErrors.push(err130);
}
errors++;
}
else {
const len10 = data66.length;
if(len10 > 0){
let data67 = data66[0];
const _errs167 = errors;
if(!(((typeof data67 == "number") && (!(data67 % 1) && !isNaN(data67))) && (isFinite(data67)))){
const err131 = {};
if(vErrors === null){
vErrors = [err131];
}
else {
vErrors.push(err131);
}
errors++;
}
if(errors === _errs167){
if((typeof data67 == "number") && (isFinite(data67))){
if(data67 > 9007199254740991 || isNaN(data67)){
const err132 = {};
if(vErrors === null){
vErrors = [err132];
}
else {
vErrors.push(err132);
}
errors++;
}
else {
if(data67 < 0 || isNaN(data67)){
const err133 = {};
if(vErrors === null){
vErrors = [err133];
}
else {
vErrors.push(err133);
}
errors++;
}
}
}
}
var valid27 = _errs167 === errors;
}
if(valid27){
if(len10 > 1){
let data68 = data66[1];
const _errs169 = errors;
if(!(((typeof data68 == "number") && (!(data68 % 1) && !isNaN(data68))) && (isFinite(data68)))){
const err134 = {};
if(vErrors === null){
vErrors = [err134];
}
else {
vErrors.push(err134);
}
errors++;
}
if(errors === _errs169){
if((typeof data68 == "number") && (isFinite(data68))){
if(data68 > 9007199254740991 || isNaN(data68)){
const err135 = {};
if(vErrors === null){
vErrors = [err135];
}
else {
vErrors.push(err135);
}
errors++;
}
else {
if(data68 < 0 || isNaN(data68)){
const err136 = {};
if(vErrors === null){
vErrors = [err136];
}
else {
vErrors.push(err136);
}
errors++;
}
}
}
}
var valid27 = _errs169 === errors;
}
if(valid27){
if(len10 > 2){
let data69 = data66[2];
const _errs171 = errors;
if(!(((typeof data69 == "number") && (!(data69 % 1) && !isNaN(data69))) && (isFinite(data69)))){
const err137 = {};
if(vErrors === null){
vErrors = [err137];
}
else {
vErrors.push(err137);
}
errors++;
}
if(errors === _errs171){
if((typeof data69 == "number") && (isFinite(data69))){
if(data69 > 9007199254740991 || isNaN(data69)){
const err138 = {};
if(vErrors === null){
vErrors = [err138];
}
else {
vErrors.push(err138);
}
errors++;
}
else {
if(data69 < 0 || isNaN(data69)){
const err139 = {};
if(vErrors === null){
vErrors = [err139];
}
else {
vErrors.push(err139);
}
errors++;
}
}
}
}
var valid27 = _errs171 === errors;
}
}
}
}
}
}
}
else {
const err140 = {};
if(vErrors === null){
vErrors = [err140];
}
else {
vErrors.push(err140);
}
errors++;
}
}
var _valid6 = _errs165 === errors;
valid26 = valid26 || _valid6;
if(!valid26){
const _errs173 = errors;
if(errors === _errs173){
if(Array.isArray(data66)){
if(data66.length > 2){
const err141 = {};
if(vErrors === null){
vErrors = [err141];
}
else {
vErrors.push(err141);
}
errors++;
}
else {
if(data66.length < 2){
const err142 = {};
if(vErrors === null){
vErrors = [err142];
}
else {
vErrors.push(err142);
}
errors++;
}
else {
const len11 = data66.length;
if(!(len11 <= 2)){
const err143 = {};
if(vErrors === null){
vErrors = [err143];
}
else {
vErrors.push(err143);
}
errors++;
}
else {
const len12 = data66.length;
if(len12 > 0){
let data70 = data66[0];
const _errs175 = errors;
if(!(((typeof data70 == "number") && (!(data70 % 1) && !isNaN(data70))) && (isFinite(data70)))){
const err144 = {};
if(vErrors === null){
vErrors = [err144];
}
else {
vErrors.push(err144);
}
errors++;
}
if(errors === _errs175){
if((typeof data70 == "number") && (isFinite(data70))){
if(data70 > 9007199254740991 || isNaN(data70)){
const err145 = {};
if(vErrors === null){
vErrors = [err145];
}
else {
vErrors.push(err145);
}
errors++;
}
else {
if(data70 < 0 || isNaN(data70)){
const err146 = {};
if(vErrors === null){
vErrors = [err146];
}
else {
vErrors.push(err146);
}
errors++;
}
}
}
}
var valid28 = _errs175 === errors;
}
if(valid28){
if(len12 > 1){
let data71 = data66[1];
const _errs177 = errors;
if(!(((typeof data71 == "number") && (!(data71 % 1) && !isNaN(data71))) && (isFinite(data71)))){
const err147 = {};
if(vErrors === null){
vErrors = [err147];
}
else {
vErrors.push(err147);
}
errors++;
}
if(errors === _errs177){
if((typeof data71 == "number") && (isFinite(data71))){
if(data71 > 9007199254740991 || isNaN(data71)){
const err148 = {};
if(vErrors === null){
vErrors = [err148];
}
else {
vErrors.push(err148);
}
errors++;
}
else {
if(data71 < 0 || isNaN(data71)){
const err149 = {};
if(vErrors === null){
vErrors = [err149];
}
else {
vErrors.push(err149);
}
errors++;
}
}
}
}
var valid28 = _errs177 === errors;
}
}
}
}
}
}
else {
const err150 = {};
if(vErrors === null){
vErrors = [err150];
}
else {
vErrors.push(err150);
}
errors++;
}
}
var _valid6 = _errs173 === errors;
valid26 = valid26 || _valid6;
}
if(!valid26){
const err151 = {};
if(vErrors === null){
vErrors = [err151];
}
else {
vErrors.push(err151);
}
errors++;
}
else {
errors = _errs164;
if(vErrors !== null){
if(_errs164){
vErrors.length = _errs164;
}
else {
vErrors = null;
}
}
}
var _valid5 = _errs163 === errors;
valid25 = valid25 || _valid5;
if(!valid25){
const _errs179 = errors;
if(data66 !== null){
const err152 = {};
if(vErrors === null){
vErrors = [err152];
}
else {
vErrors.push(err152);
}
errors++;
}
var _valid5 = _errs179 === errors;
valid25 = valid25 || _valid5;
}
if(!valid25){
const err153 = {};
if(vErrors === null){
vErrors = [err153];
}
else {
vErrors.push(err153);
}
errors++;
}
else {
errors = _errs162;
if(vErrors !== null){
if(_errs162){
vErrors.length = _errs162;
}
else {
vErrors = null;
}
}
}
var valid24 = _errs161 === errors;
}
else {
var valid24 = true;
}
}
}
}
else {
const err154 = {};
if(vErrors === null){
vErrors = [err154];
}
else {
vErrors.push(err154);
}
errors++;
}
}
var valid23 = _errs157 === errors;
if(!valid23){
break;
}
}
}
else {
const err155 = {};
if(vErrors === null){
vErrors = [err155];
}
else {
vErrors.push(err155);
}
errors++;
}
}
var valid3 = _errs155 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data8.spots !== undefined){
let data72 = data8.spots;
const _errs181 = errors;
if(errors === _errs181){
if(Array.isArray(data72)){
var valid29 = true;
const len13 = data72.length;
for(let i9=0; i9<len13; i9++){
let data73 = data72[i9];
const _errs183 = errors;
if(errors === _errs183){
if(data73 && typeof data73 == "object" && !Array.isArray(data73)){
let missing7;
if(((((data73.id === undefined) && (missing7 = "id")) || ((data73.file === undefined) && (missing7 = "file"))) || ((data73.startLine === undefined) && (missing7 = "startLine"))) || ((data73.endLine === undefined) && (missing7 = "endLine"))){
const err156 = {};
if(vErrors === null){
vErrors = [err156];
}
else {
vErrors.push(err156);
}
errors++;
}
else {
if(data73.id !== undefined){
const _errs185 = errors;
if(typeof data73.id !== "string"){
const err157 = {};
if(vErrors === null){
vErrors = [err157];
}
else {
vErrors.push(err157);
}
errors++;
}
var valid30 = _errs185 === errors;
}
else {
var valid30 = true;
}
if(valid30){
if(data73.file !== undefined){
const _errs187 = errors;
if(typeof data73.file !== "string"){
const err158 = {};
if(vErrors === null){
vErrors = [err158];
}
else {
vErrors.push(err158);
}
errors++;
}
var valid30 = _errs187 === errors;
}
else {
var valid30 = true;
}
if(valid30){
if(data73.startLine !== undefined){
let data76 = data73.startLine;
const _errs189 = errors;
if(!(((typeof data76 == "number") && (!(data76 % 1) && !isNaN(data76))) && (isFinite(data76)))){
const err159 = {};
if(vErrors === null){
vErrors = [err159];
}
else {
vErrors.push(err159);
}
errors++;
}
if(errors === _errs189){
if((typeof data76 == "number") && (isFinite(data76))){
if(data76 > 9007199254740991 || isNaN(data76)){
const err160 = {};
if(vErrors === null){
vErrors = [err160];
}
else {
vErrors.push(err160);
}
errors++;
}
else {
if(data76 < 0 || isNaN(data76)){
const err161 = {};
if(vErrors === null){
vErrors = [err161];
}
else {
vErrors.push(err161);
}
errors++;
}
}
}
}
var valid30 = _errs189 === errors;
}
else {
var valid30 = true;
}
if(valid30){
if(data73.endLine !== undefined){
let data77 = data73.endLine;
const _errs191 = errors;
if(!(((typeof data77 == "number") && (!(data77 % 1) && !isNaN(data77))) && (isFinite(data77)))){
const err162 = {};
if(vErrors === null){
vErrors = [err162];
}
else {
vErrors.push(err162);
}
errors++;
}
if(errors === _errs191){
if((typeof data77 == "number") && (isFinite(data77))){
if(data77 > 9007199254740991 || isNaN(data77)){
const err163 = {};
if(vErrors === null){
vErrors = [err163];
}
else {
vErrors.push(err163);
}
errors++;
}
else {
if(data77 < 0 || isNaN(data77)){
const err164 = {};
if(vErrors === null){
vErrors = [err164];
}
else {
vErrors.push(err164);
}
errors++;
}
}
}
}
var valid30 = _errs191 === errors;
}
else {
var valid30 = true;
}
if(valid30){
if(data73.whole !== undefined){
const _errs193 = errors;
if(typeof data73.whole !== "boolean"){
const err165 = {};
if(vErrors === null){
vErrors = [err165];
}
else {
vErrors.push(err165);
}
errors++;
}
var valid30 = _errs193 === errors;
}
else {
var valid30 = true;
}
if(valid30){
if(data73.repair !== undefined){
const _errs195 = errors;
if(typeof data73.repair !== "boolean"){
const err166 = {};
if(vErrors === null){
vErrors = [err166];
}
else {
vErrors.push(err166);
}
errors++;
}
var valid30 = _errs195 === errors;
}
else {
var valid30 = true;
}
if(valid30){
if(data73.note !== undefined){
const _errs197 = errors;
if(typeof data73.note !== "string"){
const err167 = {};
if(vErrors === null){
vErrors = [err167];
}
else {
vErrors.push(err167);
}
errors++;
}
var valid30 = _errs197 === errors;
}
else {
var valid30 = true;
}
if(valid30){
if(data73.after !== undefined){
let data81 = data73.after;
const _errs199 = errors;
if(errors === _errs199){
if(Array.isArray(data81)){
var valid31 = true;
const len14 = data81.length;
for(let i10=0; i10<len14; i10++){
const _errs201 = errors;
if(typeof data81[i10] !== "string"){
const err168 = {};
if(vErrors === null){
vErrors = [err168];
}
else {
vErrors.push(err168);
}
errors++;
}
var valid31 = _errs201 === errors;
if(!valid31){
break;
}
}
}
else {
const err169 = {};
if(vErrors === null){
vErrors = [err169];
}
else {
vErrors.push(err169);
}
errors++;
}
}
var valid30 = _errs199 === errors;
}
else {
var valid30 = true;
}
if(valid30){
if(data73.context !== undefined){
let data83 = data73.context;
const _errs203 = errors;
if(errors === _errs203){
if(Array.isArray(data83)){
var valid32 = true;
const len15 = data83.length;
for(let i11=0; i11<len15; i11++){
const _errs205 = errors;
if(typeof data83[i11] !== "string"){
const err170 = {};
if(vErrors === null){
vErrors = [err170];
}
else {
vErrors.push(err170);
}
errors++;
}
var valid32 = _errs205 === errors;
if(!valid32){
break;
}
}
}
else {
const err171 = {};
if(vErrors === null){
vErrors = [err171];
}
else {
vErrors.push(err171);
}
errors++;
}
}
var valid30 = _errs203 === errors;
}
else {
var valid30 = true;
}
if(valid30){
if(data73.fate !== undefined){
let data85 = data73.fate;
const _errs207 = errors;
const _errs208 = errors;
let valid33 = false;
const _errs209 = errors;
if(errors === _errs209){
if(data85 && typeof data85 == "object" && !Array.isArray(data85)){
let missing8;
if((data85.moveTo === undefined) && (missing8 = "moveTo")){
const err172 = {};
if(vErrors === null){
vErrors = [err172];
}
else {
vErrors.push(err172);
}
errors++;
}
else {
if(data85.moveTo !== undefined){
if(typeof data85.moveTo !== "string"){
const err173 = {};
if(vErrors === null){
vErrors = [err173];
}
else {
vErrors.push(err173);
}
errors++;
}
}
}
}
else {
const err174 = {};
if(vErrors === null){
vErrors = [err174];
}
else {
vErrors.push(err174);
}
errors++;
}
}
var _valid7 = _errs209 === errors;
valid33 = valid33 || _valid7;
if(!valid33){
const _errs213 = errors;
if(errors === _errs213){
if(data85 && typeof data85 == "object" && !Array.isArray(data85)){
let missing9;
if((data85.remove === undefined) && (missing9 = "remove")){
const err175 = {};
if(vErrors === null){
vErrors = [err175];
}
else {
vErrors.push(err175);
}
errors++;
}
else {
if(data85.remove !== undefined){
let data87 = data85.remove;
if(typeof data87 !== "boolean"){
const err176 = {};
if(vErrors === null){
vErrors = [err176];
}
else {
vErrors.push(err176);
}
errors++;
}
if(true !== data87){
const err177 = {};
if(vErrors === null){
vErrors = [err177];
}
else {
vErrors.push(err177);
}
errors++;
}
}
}
}
else {
const err178 = {};
if(vErrors === null){
vErrors = [err178];
}
else {
vErrors.push(err178);
}
errors++;
}
}
var _valid7 = _errs213 === errors;
valid33 = valid33 || _valid7;
}
if(!valid33){
const err179 = {};
if(vErrors === null){
vErrors = [err179];
}
else {
vErrors.push(err179);
}
errors++;
}
else {
errors = _errs208;
if(vErrors !== null){
if(_errs208){
vErrors.length = _errs208;
}
else {
vErrors = null;
}
}
}
var valid30 = _errs207 === errors;
}
else {
var valid30 = true;
}
if(valid30){
if(data73.rewrite !== undefined){
let data88 = data73.rewrite;
const _errs217 = errors;
const _errs218 = errors;
let valid36 = false;
const _errs219 = errors;
if(errors === _errs219){
if(Array.isArray(data88)){
var valid37 = true;
const len16 = data88.length;
for(let i12=0; i12<len16; i12++){
let data89 = data88[i12];
const _errs221 = errors;
if(errors === _errs221){
if(data89 && typeof data89 == "object" && !Array.isArray(data89)){
let missing10;
if((((data89.start === undefined) && (missing10 = "start")) || ((data89.end === undefined) && (missing10 = "end"))) || ((data89.text === undefined) && (missing10 = "text"))){
const err180 = {};
if(vErrors === null){
vErrors = [err180];
}
else {
vErrors.push(err180);
}
errors++;
}
else {
if(data89.start !== undefined){
let data90 = data89.start;
const _errs223 = errors;
if(!(((typeof data90 == "number") && (!(data90 % 1) && !isNaN(data90))) && (isFinite(data90)))){
const err181 = {};
if(vErrors === null){
vErrors = [err181];
}
else {
vErrors.push(err181);
}
errors++;
}
if(errors === _errs223){
if((typeof data90 == "number") && (isFinite(data90))){
if(data90 > 9007199254740991 || isNaN(data90)){
const err182 = {};
if(vErrors === null){
vErrors = [err182];
}
else {
vErrors.push(err182);
}
errors++;
}
else {
if(data90 < 0 || isNaN(data90)){
const err183 = {};
if(vErrors === null){
vErrors = [err183];
}
else {
vErrors.push(err183);
}
errors++;
}
}
}
}
var valid38 = _errs223 === errors;
}
else {
var valid38 = true;
}
if(valid38){
if(data89.end !== undefined){
let data91 = data89.end;
const _errs225 = errors;
if(!(((typeof data91 == "number") && (!(data91 % 1) && !isNaN(data91))) && (isFinite(data91)))){
const err184 = {};
if(vErrors === null){
vErrors = [err184];
}
else {
vErrors.push(err184);
}
errors++;
}
if(errors === _errs225){
if((typeof data91 == "number") && (isFinite(data91))){
if(data91 > 9007199254740991 || isNaN(data91)){
const err185 = {};
if(vErrors === null){
vErrors = [err185];
}
else {
vErrors.push(err185);
}
errors++;
}
else {
if(data91 < 0 || isNaN(data91)){
const err186 = {};
if(vErrors === null){
vErrors = [err186];
}
else {
vErrors.push(err186);
}
errors++;
}
}
}
}
var valid38 = _errs225 === errors;
}
else {
var valid38 = true;
}
if(valid38){
if(data89.text !== undefined){
const _errs227 = errors;
if(typeof data89.text !== "string"){
const err187 = {};
if(vErrors === null){
vErrors = [err187];
}
else {
vErrors.push(err187);
}
errors++;
}
var valid38 = _errs227 === errors;
}
else {
var valid38 = true;
}
}
}
}
}
else {
const err188 = {};
if(vErrors === null){
vErrors = [err188];
}
else {
vErrors.push(err188);
}
errors++;
}
}
var valid37 = _errs221 === errors;
if(!valid37){
break;
}
}
}
else {
const err189 = {};
if(vErrors === null){
vErrors = [err189];
}
else {
vErrors.push(err189);
}
errors++;
}
}
var _valid8 = _errs219 === errors;
valid36 = valid36 || _valid8;
if(!valid36){
const _errs229 = errors;
if(typeof data88 !== "string"){
const err190 = {};
if(vErrors === null){
vErrors = [err190];
}
else {
vErrors.push(err190);
}
errors++;
}
var _valid8 = _errs229 === errors;
valid36 = valid36 || _valid8;
}
if(!valid36){
const err191 = {};
if(vErrors === null){
vErrors = [err191];
}
else {
vErrors.push(err191);
}
errors++;
}
else {
errors = _errs218;
if(vErrors !== null){
if(_errs218){
vErrors.length = _errs218;
}
else {
vErrors = null;
}
}
}
var valid30 = _errs217 === errors;
}
else {
var valid30 = true;
}
}
}
}
}
}
}
}
}
}
}
}
}
else {
const err192 = {};
if(vErrors === null){
vErrors = [err192];
}
else {
vErrors.push(err192);
}
errors++;
}
}
var valid29 = _errs183 === errors;
if(!valid29){
break;
}
}
}
else {
const err193 = {};
if(vErrors === null){
vErrors = [err193];
}
else {
vErrors.push(err193);
}
errors++;
}
}
var valid3 = _errs181 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data8.context !== undefined){
let data93 = data8.context;
const _errs231 = errors;
if(errors === _errs231){
if(Array.isArray(data93)){
var valid39 = true;
const len17 = data93.length;
for(let i13=0; i13<len17; i13++){
let data94 = data93[i13];
const _errs233 = errors;
if(errors === _errs233){
if(data94 && typeof data94 == "object" && !Array.isArray(data94)){
let missing11;
if((((data94.file === undefined) && (missing11 = "file")) || ((data94.text === undefined) && (missing11 = "text"))) || ((data94.role === undefined) && (missing11 = "role"))){
const err194 = {};
if(vErrors === null){
vErrors = [err194];
}
else {
vErrors.push(err194);
}
errors++;
}
else {
if(data94.file !== undefined){
const _errs235 = errors;
if(typeof data94.file !== "string"){
const err195 = {};
if(vErrors === null){
vErrors = [err195];
}
else {
vErrors.push(err195);
}
errors++;
}
var valid40 = _errs235 === errors;
}
else {
var valid40 = true;
}
if(valid40){
if(data94.text !== undefined){
const _errs237 = errors;
if(typeof data94.text !== "string"){
const err196 = {};
if(vErrors === null){
vErrors = [err196];
}
else {
vErrors.push(err196);
}
errors++;
}
var valid40 = _errs237 === errors;
}
else {
var valid40 = true;
}
if(valid40){
if(data94.role !== undefined){
let data97 = data94.role;
const _errs239 = errors;
if(typeof data97 !== "string"){
const err197 = {};
if(vErrors === null){
vErrors = [err197];
}
else {
vErrors.push(err197);
}
errors++;
}
if(!(((data97 === "rules") || (data97 === "job")) || (data97 === "spot"))){
const err198 = {};
if(vErrors === null){
vErrors = [err198];
}
else {
vErrors.push(err198);
}
errors++;
}
var valid40 = _errs239 === errors;
}
else {
var valid40 = true;
}
}
}
}
}
else {
const err199 = {};
if(vErrors === null){
vErrors = [err199];
}
else {
vErrors.push(err199);
}
errors++;
}
}
var valid39 = _errs233 === errors;
if(!valid39){
break;
}
}
}
else {
const err200 = {};
if(vErrors === null){
vErrors = [err200];
}
else {
vErrors.push(err200);
}
errors++;
}
}
var valid3 = _errs231 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data8.searched !== undefined){
let data98 = data8.searched;
const _errs241 = errors;
if(!(((typeof data98 == "number") && (!(data98 % 1) && !isNaN(data98))) && (isFinite(data98)))){
const err201 = {};
if(vErrors === null){
vErrors = [err201];
}
else {
vErrors.push(err201);
}
errors++;
}
if(errors === _errs241){
if((typeof data98 == "number") && (isFinite(data98))){
if(data98 > 9007199254740991 || isNaN(data98)){
const err202 = {};
if(vErrors === null){
vErrors = [err202];
}
else {
vErrors.push(err202);
}
errors++;
}
else {
if(data98 < 0 || isNaN(data98)){
const err203 = {};
if(vErrors === null){
vErrors = [err203];
}
else {
vErrors.push(err203);
}
errors++;
}
}
}
}
var valid3 = _errs241 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data8.unread !== undefined){
let data99 = data8.unread;
const _errs243 = errors;
if(errors === _errs243){
if(Array.isArray(data99)){
var valid41 = true;
const len18 = data99.length;
for(let i14=0; i14<len18; i14++){
let data100 = data99[i14];
const _errs245 = errors;
if(errors === _errs245){
if(data100 && typeof data100 == "object" && !Array.isArray(data100)){
let missing12;
if(((data100.file === undefined) && (missing12 = "file")) || ((data100.reason === undefined) && (missing12 = "reason"))){
const err204 = {};
if(vErrors === null){
vErrors = [err204];
}
else {
vErrors.push(err204);
}
errors++;
}
else {
if(data100.file !== undefined){
const _errs247 = errors;
if(typeof data100.file !== "string"){
const err205 = {};
if(vErrors === null){
vErrors = [err205];
}
else {
vErrors.push(err205);
}
errors++;
}
var valid42 = _errs247 === errors;
}
else {
var valid42 = true;
}
if(valid42){
if(data100.reason !== undefined){
const _errs249 = errors;
if(typeof data100.reason !== "string"){
const err206 = {};
if(vErrors === null){
vErrors = [err206];
}
else {
vErrors.push(err206);
}
errors++;
}
var valid42 = _errs249 === errors;
}
else {
var valid42 = true;
}
}
}
}
else {
const err207 = {};
if(vErrors === null){
vErrors = [err207];
}
else {
vErrors.push(err207);
}
errors++;
}
}
var valid41 = _errs245 === errors;
if(!valid41){
break;
}
}
}
else {
const err208 = {};
if(vErrors === null){
vErrors = [err208];
}
else {
vErrors.push(err208);
}
errors++;
}
}
var valid3 = _errs243 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data8.excluded !== undefined){
let data103 = data8.excluded;
const _errs251 = errors;
if(errors === _errs251){
if(Array.isArray(data103)){
var valid43 = true;
const len19 = data103.length;
for(let i15=0; i15<len19; i15++){
const _errs253 = errors;
if(typeof data103[i15] !== "string"){
const err209 = {};
if(vErrors === null){
vErrors = [err209];
}
else {
vErrors.push(err209);
}
errors++;
}
var valid43 = _errs253 === errors;
if(!valid43){
break;
}
}
}
else {
const err210 = {};
if(vErrors === null){
vErrors = [err210];
}
else {
vErrors.push(err210);
}
errors++;
}
}
var valid3 = _errs251 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data8.units !== undefined){
let data105 = data8.units;
const _errs255 = errors;
if(errors === _errs255){
if(Array.isArray(data105)){
var valid44 = true;
const len20 = data105.length;
for(let i16=0; i16<len20; i16++){
let data106 = data105[i16];
const _errs257 = errors;
if(errors === _errs257){
if(data106 && typeof data106 == "object" && !Array.isArray(data106)){
let missing13;
if((((((((data106.id === undefined) && (missing13 = "id")) || ((data106.spots === undefined) && (missing13 = "spots"))) || ((data106.level === undefined) && (missing13 = "level"))) || ((data106.after === undefined) && (missing13 = "after"))) || ((data106.tier === undefined) && (missing13 = "tier"))) || ((data106.inputTokens === undefined) && (missing13 = "inputTokens"))) || ((data106.outputTokens === undefined) && (missing13 = "outputTokens"))){
const err211 = {};
if(vErrors === null){
vErrors = [err211];
}
else {
vErrors.push(err211);
}
errors++;
}
else {
if(data106.id !== undefined){
const _errs259 = errors;
if(typeof data106.id !== "string"){
const err212 = {};
if(vErrors === null){
vErrors = [err212];
}
else {
vErrors.push(err212);
}
errors++;
}
var valid45 = _errs259 === errors;
}
else {
var valid45 = true;
}
if(valid45){
if(data106.spots !== undefined){
let data108 = data106.spots;
const _errs261 = errors;
if(errors === _errs261){
if(Array.isArray(data108)){
var valid46 = true;
const len21 = data108.length;
for(let i17=0; i17<len21; i17++){
const _errs263 = errors;
if(typeof data108[i17] !== "string"){
const err213 = {};
if(vErrors === null){
vErrors = [err213];
}
else {
vErrors.push(err213);
}
errors++;
}
var valid46 = _errs263 === errors;
if(!valid46){
break;
}
}
}
else {
const err214 = {};
if(vErrors === null){
vErrors = [err214];
}
else {
vErrors.push(err214);
}
errors++;
}
}
var valid45 = _errs261 === errors;
}
else {
var valid45 = true;
}
if(valid45){
if(data106.level !== undefined){
let data110 = data106.level;
const _errs265 = errors;
if(!(((typeof data110 == "number") && (!(data110 % 1) && !isNaN(data110))) && (isFinite(data110)))){
const err215 = {};
if(vErrors === null){
vErrors = [err215];
}
else {
vErrors.push(err215);
}
errors++;
}
if(errors === _errs265){
if((typeof data110 == "number") && (isFinite(data110))){
if(data110 > 9007199254740991 || isNaN(data110)){
const err216 = {};
if(vErrors === null){
vErrors = [err216];
}
else {
vErrors.push(err216);
}
errors++;
}
else {
if(data110 < 0 || isNaN(data110)){
const err217 = {};
if(vErrors === null){
vErrors = [err217];
}
else {
vErrors.push(err217);
}
errors++;
}
}
}
}
var valid45 = _errs265 === errors;
}
else {
var valid45 = true;
}
if(valid45){
if(data106.after !== undefined){
let data111 = data106.after;
const _errs267 = errors;
if(errors === _errs267){
if(Array.isArray(data111)){
var valid47 = true;
const len22 = data111.length;
for(let i18=0; i18<len22; i18++){
const _errs269 = errors;
if(typeof data111[i18] !== "string"){
const err218 = {};
if(vErrors === null){
vErrors = [err218];
}
else {
vErrors.push(err218);
}
errors++;
}
var valid47 = _errs269 === errors;
if(!valid47){
break;
}
}
}
else {
const err219 = {};
if(vErrors === null){
vErrors = [err219];
}
else {
vErrors.push(err219);
}
errors++;
}
}
var valid45 = _errs267 === errors;
}
else {
var valid45 = true;
}
if(valid45){
if(data106.tier !== undefined){
let data113 = data106.tier;
const _errs271 = errors;
if(typeof data113 !== "string"){
const err220 = {};
if(vErrors === null){
vErrors = [err220];
}
else {
vErrors.push(err220);
}
errors++;
}
if(!((data113 === "main") || (data113 === "worker"))){
const err221 = {};
if(vErrors === null){
vErrors = [err221];
}
else {
vErrors.push(err221);
}
errors++;
}
var valid45 = _errs271 === errors;
}
else {
var valid45 = true;
}
if(valid45){
if(data106.inputTokens !== undefined){
let data114 = data106.inputTokens;
const _errs273 = errors;
if(!(((typeof data114 == "number") && (!(data114 % 1) && !isNaN(data114))) && (isFinite(data114)))){
const err222 = {};
if(vErrors === null){
vErrors = [err222];
}
else {
vErrors.push(err222);
}
errors++;
}
if(errors === _errs273){
if((typeof data114 == "number") && (isFinite(data114))){
if(data114 > 9007199254740991 || isNaN(data114)){
const err223 = {};
if(vErrors === null){
vErrors = [err223];
}
else {
vErrors.push(err223);
}
errors++;
}
else {
if(data114 < 0 || isNaN(data114)){
const err224 = {};
if(vErrors === null){
vErrors = [err224];
}
else {
vErrors.push(err224);
}
errors++;
}
}
}
}
var valid45 = _errs273 === errors;
}
else {
var valid45 = true;
}
if(valid45){
if(data106.outputTokens !== undefined){
let data115 = data106.outputTokens;
const _errs275 = errors;
if(!(((typeof data115 == "number") && (!(data115 % 1) && !isNaN(data115))) && (isFinite(data115)))){
const err225 = {};
if(vErrors === null){
vErrors = [err225];
}
else {
vErrors.push(err225);
}
errors++;
}
if(errors === _errs275){
if((typeof data115 == "number") && (isFinite(data115))){
if(data115 > 9007199254740991 || isNaN(data115)){
const err226 = {};
if(vErrors === null){
vErrors = [err226];
}
else {
vErrors.push(err226);
}
errors++;
}
else {
if(data115 < 0 || isNaN(data115)){
const err227 = {};
if(vErrors === null){
vErrors = [err227];
}
else {
vErrors.push(err227);
}
errors++;
}
}
}
}
var valid45 = _errs275 === errors;
}
else {
var valid45 = true;
}
if(valid45){
if(data106.sample !== undefined){
const _errs277 = errors;
if(typeof data106.sample !== "boolean"){
const err228 = {};
if(vErrors === null){
vErrors = [err228];
}
else {
vErrors.push(err228);
}
errors++;
}
var valid45 = _errs277 === errors;
}
else {
var valid45 = true;
}
}
}
}
}
}
}
}
}
}
else {
const err229 = {};
if(vErrors === null){
vErrors = [err229];
}
else {
vErrors.push(err229);
}
errors++;
}
}
var valid44 = _errs257 === errors;
if(!valid44){
break;
}
}
}
else {
const err230 = {};
if(vErrors === null){
vErrors = [err230];
}
else {
vErrors.push(err230);
}
errors++;
}
}
var valid3 = _errs255 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data8.width !== undefined){
let data117 = data8.width;
const _errs279 = errors;
if(!(((typeof data117 == "number") && (!(data117 % 1) && !isNaN(data117))) && (isFinite(data117)))){
const err231 = {};
if(vErrors === null){
vErrors = [err231];
}
else {
vErrors.push(err231);
}
errors++;
}
if(errors === _errs279){
if((typeof data117 == "number") && (isFinite(data117))){
if(data117 > 9007199254740991 || isNaN(data117)){
const err232 = {};
if(vErrors === null){
vErrors = [err232];
}
else {
vErrors.push(err232);
}
errors++;
}
else {
if(data117 < 0 || isNaN(data117)){
const err233 = {};
if(vErrors === null){
vErrors = [err233];
}
else {
vErrors.push(err233);
}
errors++;
}
}
}
}
var valid3 = _errs279 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data8.pricing !== undefined){
let data118 = data8.pricing;
const _errs281 = errors;
if(errors === _errs281){
if(data118 && typeof data118 == "object" && !Array.isArray(data118)){
if(data118.main !== undefined){
let data119 = data118.main;
const _errs283 = errors;
if(errors === _errs283){
if(data119 && typeof data119 == "object" && !Array.isArray(data119)){
let missing14;
if(((data119.input === undefined) && (missing14 = "input")) || ((data119.output === undefined) && (missing14 = "output"))){
const err234 = {};
if(vErrors === null){
vErrors = [err234];
}
else {
vErrors.push(err234);
}
errors++;
}
else {
if(data119.input !== undefined){
let data120 = data119.input;
const _errs285 = errors;
if(errors === _errs285){
if((typeof data120 == "number") && (isFinite(data120))){
if(data120 < 0 || isNaN(data120)){
const err235 = {};
if(vErrors === null){
vErrors = [err235];
}
else {
vErrors.push(err235);
}
errors++;
}
}
else {
const err236 = {};
if(vErrors === null){
vErrors = [err236];
}
else {
vErrors.push(err236);
}
errors++;
}
}
var valid49 = _errs285 === errors;
}
else {
var valid49 = true;
}
if(valid49){
if(data119.output !== undefined){
let data121 = data119.output;
const _errs287 = errors;
if(errors === _errs287){
if((typeof data121 == "number") && (isFinite(data121))){
if(data121 < 0 || isNaN(data121)){
const err237 = {};
if(vErrors === null){
vErrors = [err237];
}
else {
vErrors.push(err237);
}
errors++;
}
}
else {
const err238 = {};
if(vErrors === null){
vErrors = [err238];
}
else {
vErrors.push(err238);
}
errors++;
}
}
var valid49 = _errs287 === errors;
}
else {
var valid49 = true;
}
if(valid49){
if(data119.cacheRead !== undefined){
let data122 = data119.cacheRead;
const _errs289 = errors;
if(errors === _errs289){
if((typeof data122 == "number") && (isFinite(data122))){
if(data122 < 0 || isNaN(data122)){
const err239 = {};
if(vErrors === null){
vErrors = [err239];
}
else {
vErrors.push(err239);
}
errors++;
}
}
else {
const err240 = {};
if(vErrors === null){
vErrors = [err240];
}
else {
vErrors.push(err240);
}
errors++;
}
}
var valid49 = _errs289 === errors;
}
else {
var valid49 = true;
}
if(valid49){
if(data119.cacheWrite !== undefined){
let data123 = data119.cacheWrite;
const _errs291 = errors;
if(errors === _errs291){
if((typeof data123 == "number") && (isFinite(data123))){
if(data123 < 0 || isNaN(data123)){
const err241 = {};
if(vErrors === null){
vErrors = [err241];
}
else {
vErrors.push(err241);
}
errors++;
}
}
else {
const err242 = {};
if(vErrors === null){
vErrors = [err242];
}
else {
vErrors.push(err242);
}
errors++;
}
}
var valid49 = _errs291 === errors;
}
else {
var valid49 = true;
}
}
}
}
}
}
else {
const err243 = {};
if(vErrors === null){
vErrors = [err243];
}
else {
vErrors.push(err243);
}
errors++;
}
}
var valid48 = _errs283 === errors;
}
else {
var valid48 = true;
}
if(valid48){
if(data118.worker !== undefined){
let data124 = data118.worker;
const _errs293 = errors;
if(errors === _errs293){
if(data124 && typeof data124 == "object" && !Array.isArray(data124)){
let missing15;
if(((data124.input === undefined) && (missing15 = "input")) || ((data124.output === undefined) && (missing15 = "output"))){
const err244 = {};
if(vErrors === null){
vErrors = [err244];
}
else {
vErrors.push(err244);
}
errors++;
}
else {
if(data124.input !== undefined){
let data125 = data124.input;
const _errs295 = errors;
if(errors === _errs295){
if((typeof data125 == "number") && (isFinite(data125))){
if(data125 < 0 || isNaN(data125)){
const err245 = {};
if(vErrors === null){
vErrors = [err245];
}
else {
vErrors.push(err245);
}
errors++;
}
}
else {
const err246 = {};
if(vErrors === null){
vErrors = [err246];
}
else {
vErrors.push(err246);
}
errors++;
}
}
var valid50 = _errs295 === errors;
}
else {
var valid50 = true;
}
if(valid50){
if(data124.output !== undefined){
let data126 = data124.output;
const _errs297 = errors;
if(errors === _errs297){
if((typeof data126 == "number") && (isFinite(data126))){
if(data126 < 0 || isNaN(data126)){
const err247 = {};
if(vErrors === null){
vErrors = [err247];
}
else {
vErrors.push(err247);
}
errors++;
}
}
else {
const err248 = {};
if(vErrors === null){
vErrors = [err248];
}
else {
vErrors.push(err248);
}
errors++;
}
}
var valid50 = _errs297 === errors;
}
else {
var valid50 = true;
}
if(valid50){
if(data124.cacheRead !== undefined){
let data127 = data124.cacheRead;
const _errs299 = errors;
if(errors === _errs299){
if((typeof data127 == "number") && (isFinite(data127))){
if(data127 < 0 || isNaN(data127)){
const err249 = {};
if(vErrors === null){
vErrors = [err249];
}
else {
vErrors.push(err249);
}
errors++;
}
}
else {
const err250 = {};
if(vErrors === null){
vErrors = [err250];
}
else {
vErrors.push(err250);
}
errors++;
}
}
var valid50 = _errs299 === errors;
}
else {
var valid50 = true;
}
if(valid50){
if(data124.cacheWrite !== undefined){
let data128 = data124.cacheWrite;
const _errs301 = errors;
if(errors === _errs301){
if((typeof data128 == "number") && (isFinite(data128))){
if(data128 < 0 || isNaN(data128)){
const err251 = {};
if(vErrors === null){
vErrors = [err251];
}
else {
vErrors.push(err251);
}
errors++;
}
}
else {
const err252 = {};
if(vErrors === null){
vErrors = [err252];
}
else {
vErrors.push(err252);
}
errors++;
}
}
var valid50 = _errs301 === errors;
}
else {
var valid50 = true;
}
}
}
}
}
}
else {
const err253 = {};
if(vErrors === null){
vErrors = [err253];
}
else {
vErrors.push(err253);
}
errors++;
}
}
var valid48 = _errs293 === errors;
}
else {
var valid48 = true;
}
}
}
else {
const err254 = {};
if(vErrors === null){
vErrors = [err254];
}
else {
vErrors.push(err254);
}
errors++;
}
}
var valid3 = _errs281 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data8.estimate !== undefined){
let data129 = data8.estimate;
const _errs303 = errors;
if(errors === _errs303){
if(data129 && typeof data129 == "object" && !Array.isArray(data129)){
if(data129.soloUsd !== undefined){
let data130 = data129.soloUsd;
const _errs305 = errors;
if(errors === _errs305){
if((typeof data130 == "number") && (isFinite(data130))){
if(data130 < 0 || isNaN(data130)){
const err255 = {};
if(vErrors === null){
vErrors = [err255];
}
else {
vErrors.push(err255);
}
errors++;
}
}
else {
const err256 = {};
if(vErrors === null){
vErrors = [err256];
}
else {
vErrors.push(err256);
}
errors++;
}
}
var valid51 = _errs305 === errors;
}
else {
var valid51 = true;
}
if(valid51){
if(data129.swarmUsd !== undefined){
let data131 = data129.swarmUsd;
const _errs307 = errors;
if(errors === _errs307){
if((typeof data131 == "number") && (isFinite(data131))){
if(data131 < 0 || isNaN(data131)){
const err257 = {};
if(vErrors === null){
vErrors = [err257];
}
else {
vErrors.push(err257);
}
errors++;
}
}
else {
const err258 = {};
if(vErrors === null){
vErrors = [err258];
}
else {
vErrors.push(err258);
}
errors++;
}
}
var valid51 = _errs307 === errors;
}
else {
var valid51 = true;
}
if(valid51){
if(data129.narrowedFrom !== undefined){
let data132 = data129.narrowedFrom;
const _errs309 = errors;
if(!(((typeof data132 == "number") && (!(data132 % 1) && !isNaN(data132))) && (isFinite(data132)))){
const err259 = {};
if(vErrors === null){
vErrors = [err259];
}
else {
vErrors.push(err259);
}
errors++;
}
if(errors === _errs309){
if((typeof data132 == "number") && (isFinite(data132))){
if(data132 > 9007199254740991 || isNaN(data132)){
const err260 = {};
if(vErrors === null){
vErrors = [err260];
}
else {
vErrors.push(err260);
}
errors++;
}
else {
if(data132 < 0 || isNaN(data132)){
const err261 = {};
if(vErrors === null){
vErrors = [err261];
}
else {
vErrors.push(err261);
}
errors++;
}
}
}
}
var valid51 = _errs309 === errors;
}
else {
var valid51 = true;
}
}
}
}
else {
const err262 = {};
if(vErrors === null){
vErrors = [err262];
}
else {
vErrors.push(err262);
}
errors++;
}
}
var valid3 = _errs303 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data8.scout !== undefined){
let data133 = data8.scout;
const _errs311 = errors;
if(errors === _errs311){
if(data133 && typeof data133 == "object" && !Array.isArray(data133)){
let missing16;
if(((((data133.input === undefined) && (missing16 = "input")) || ((data133.output === undefined) && (missing16 = "output"))) || ((data133.tokensReported === undefined) && (missing16 = "tokensReported"))) || ((data133.usdReported === undefined) && (missing16 = "usdReported"))){
const err263 = {};
if(vErrors === null){
vErrors = [err263];
}
else {
vErrors.push(err263);
}
errors++;
}
else {
if(data133.input !== undefined){
let data134 = data133.input;
const _errs313 = errors;
if(!((typeof data134 == "number") && (isFinite(data134)))){
const err264 = {};
if(vErrors === null){
vErrors = [err264];
}
else {
vErrors.push(err264);
}
errors++;
}
var valid52 = _errs313 === errors;
}
else {
var valid52 = true;
}
if(valid52){
if(data133.output !== undefined){
let data135 = data133.output;
const _errs315 = errors;
if(!((typeof data135 == "number") && (isFinite(data135)))){
const err265 = {};
if(vErrors === null){
vErrors = [err265];
}
else {
vErrors.push(err265);
}
errors++;
}
var valid52 = _errs315 === errors;
}
else {
var valid52 = true;
}
if(valid52){
if(data133.tokensReported !== undefined){
const _errs317 = errors;
if(typeof data133.tokensReported !== "boolean"){
const err266 = {};
if(vErrors === null){
vErrors = [err266];
}
else {
vErrors.push(err266);
}
errors++;
}
var valid52 = _errs317 === errors;
}
else {
var valid52 = true;
}
if(valid52){
if(data133.usd !== undefined){
let data137 = data133.usd;
const _errs319 = errors;
if(errors === _errs319){
if((typeof data137 == "number") && (isFinite(data137))){
if(data137 < 0 || isNaN(data137)){
const err267 = {};
if(vErrors === null){
vErrors = [err267];
}
else {
vErrors.push(err267);
}
errors++;
}
}
else {
const err268 = {};
if(vErrors === null){
vErrors = [err268];
}
else {
vErrors.push(err268);
}
errors++;
}
}
var valid52 = _errs319 === errors;
}
else {
var valid52 = true;
}
if(valid52){
if(data133.usdReported !== undefined){
const _errs321 = errors;
if(typeof data133.usdReported !== "boolean"){
const err269 = {};
if(vErrors === null){
vErrors = [err269];
}
else {
vErrors.push(err269);
}
errors++;
}
var valid52 = _errs321 === errors;
}
else {
var valid52 = true;
}
}
}
}
}
}
}
else {
const err270 = {};
if(vErrors === null){
vErrors = [err270];
}
else {
vErrors.push(err270);
}
errors++;
}
}
var valid3 = _errs311 === errors;
}
else {
var valid3 = true;
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
else {
const err271 = {};
if(vErrors === null){
vErrors = [err271];
}
else {
vErrors.push(err271);
}
errors++;
}
}
var valid2 = _errs21 === errors;
}
else {
var valid2 = true;
}
}
}
}
}
}
else {
const err272 = {};
if(vErrors === null){
vErrors = [err272];
}
else {
vErrors.push(err272);
}
errors++;
}
}
var _valid0 = _errs13 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 1];
}
else {
if(_valid0){
valid0 = true;
passing0 = 1;
}
const _errs323 = errors;
if(errors === _errs323){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing17;
if((((data.v === undefined) && (missing17 = "v")) || ((data.at === undefined) && (missing17 = "at"))) || ((data.type === undefined) && (missing17 = "type"))){
const err273 = {};
if(vErrors === null){
vErrors = [err273];
}
else {
vErrors.push(err273);
}
errors++;
}
else {
if(data.v !== undefined){
let data139 = data.v;
const _errs325 = errors;
if(!((typeof data139 == "number") && (isFinite(data139)))){
const err274 = {};
if(vErrors === null){
vErrors = [err274];
}
else {
vErrors.push(err274);
}
errors++;
}
if(1 !== data139){
const err275 = {};
if(vErrors === null){
vErrors = [err275];
}
else {
vErrors.push(err275);
}
errors++;
}
var valid53 = _errs325 === errors;
}
else {
var valid53 = true;
}
if(valid53){
if(data.at !== undefined){
let data140 = data.at;
const _errs327 = errors;
if(!((typeof data140 == "number") && (isFinite(data140)))){
const err276 = {};
if(vErrors === null){
vErrors = [err276];
}
else {
vErrors.push(err276);
}
errors++;
}
var valid53 = _errs327 === errors;
}
else {
var valid53 = true;
}
if(valid53){
if(data.type !== undefined){
let data141 = data.type;
const _errs329 = errors;
if(typeof data141 !== "string"){
const err277 = {};
if(vErrors === null){
vErrors = [err277];
}
else {
vErrors.push(err277);
}
errors++;
}
if("allowed" !== data141){
const err278 = {};
if(vErrors === null){
vErrors = [err278];
}
else {
vErrors.push(err278);
}
errors++;
}
var valid53 = _errs329 === errors;
}
else {
var valid53 = true;
}
if(valid53){
if(data.maxCostUsd !== undefined){
let data142 = data.maxCostUsd;
const _errs331 = errors;
if(errors === _errs331){
if((typeof data142 == "number") && (isFinite(data142))){
if(data142 < 0 || isNaN(data142)){
const err279 = {};
if(vErrors === null){
vErrors = [err279];
}
else {
vErrors.push(err279);
}
errors++;
}
}
else {
const err280 = {};
if(vErrors === null){
vErrors = [err280];
}
else {
vErrors.push(err280);
}
errors++;
}
}
var valid53 = _errs331 === errors;
}
else {
var valid53 = true;
}
if(valid53){
if(data.gateStartsRed !== undefined){
const _errs333 = errors;
if(typeof data.gateStartsRed !== "boolean"){
const err281 = {};
if(vErrors === null){
vErrors = [err281];
}
else {
vErrors.push(err281);
}
errors++;
}
var valid53 = _errs333 === errors;
}
else {
var valid53 = true;
}
if(valid53){
if(data.repairs !== undefined){
let data144 = data.repairs;
const _errs335 = errors;
if(!(((typeof data144 == "number") && (!(data144 % 1) && !isNaN(data144))) && (isFinite(data144)))){
const err282 = {};
if(vErrors === null){
vErrors = [err282];
}
else {
vErrors.push(err282);
}
errors++;
}
if(errors === _errs335){
if((typeof data144 == "number") && (isFinite(data144))){
if(data144 > 9007199254740991 || isNaN(data144)){
const err283 = {};
if(vErrors === null){
vErrors = [err283];
}
else {
vErrors.push(err283);
}
errors++;
}
else {
if(data144 < 0 || isNaN(data144)){
const err284 = {};
if(vErrors === null){
vErrors = [err284];
}
else {
vErrors.push(err284);
}
errors++;
}
}
}
}
var valid53 = _errs335 === errors;
}
else {
var valid53 = true;
}
if(valid53){
if(data.pastSample !== undefined){
const _errs337 = errors;
if(typeof data.pastSample !== "boolean"){
const err285 = {};
if(vErrors === null){
vErrors = [err285];
}
else {
vErrors.push(err285);
}
errors++;
}
var valid53 = _errs337 === errors;
}
else {
var valid53 = true;
}
}
}
}
}
}
}
}
}
else {
const err286 = {};
if(vErrors === null){
vErrors = [err286];
}
else {
vErrors.push(err286);
}
errors++;
}
}
var _valid0 = _errs323 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 2];
}
else {
if(_valid0){
valid0 = true;
passing0 = 2;
}
const _errs339 = errors;
if(errors === _errs339){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing18;
if(((((data.v === undefined) && (missing18 = "v")) || ((data.at === undefined) && (missing18 = "at"))) || ((data.type === undefined) && (missing18 = "type"))) || ((data.unit === undefined) && (missing18 = "unit"))){
const err287 = {};
if(vErrors === null){
vErrors = [err287];
}
else {
vErrors.push(err287);
}
errors++;
}
else {
if(data.v !== undefined){
let data146 = data.v;
const _errs341 = errors;
if(!((typeof data146 == "number") && (isFinite(data146)))){
const err288 = {};
if(vErrors === null){
vErrors = [err288];
}
else {
vErrors.push(err288);
}
errors++;
}
if(1 !== data146){
const err289 = {};
if(vErrors === null){
vErrors = [err289];
}
else {
vErrors.push(err289);
}
errors++;
}
var valid54 = _errs341 === errors;
}
else {
var valid54 = true;
}
if(valid54){
if(data.at !== undefined){
let data147 = data.at;
const _errs343 = errors;
if(!((typeof data147 == "number") && (isFinite(data147)))){
const err290 = {};
if(vErrors === null){
vErrors = [err290];
}
else {
vErrors.push(err290);
}
errors++;
}
var valid54 = _errs343 === errors;
}
else {
var valid54 = true;
}
if(valid54){
if(data.type !== undefined){
let data148 = data.type;
const _errs345 = errors;
if(typeof data148 !== "string"){
const err291 = {};
if(vErrors === null){
vErrors = [err291];
}
else {
vErrors.push(err291);
}
errors++;
}
if("ordered" !== data148){
const err292 = {};
if(vErrors === null){
vErrors = [err292];
}
else {
vErrors.push(err292);
}
errors++;
}
var valid54 = _errs345 === errors;
}
else {
var valid54 = true;
}
if(valid54){
if(data.unit !== undefined){
const _errs347 = errors;
if(typeof data.unit !== "string"){
const err293 = {};
if(vErrors === null){
vErrors = [err293];
}
else {
vErrors.push(err293);
}
errors++;
}
var valid54 = _errs347 === errors;
}
else {
var valid54 = true;
}
}
}
}
}
}
else {
const err294 = {};
if(vErrors === null){
vErrors = [err294];
}
else {
vErrors.push(err294);
}
errors++;
}
}
var _valid0 = _errs339 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 3];
}
else {
if(_valid0){
valid0 = true;
passing0 = 3;
}
const _errs349 = errors;
if(errors === _errs349){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing19;
if(((((data.v === undefined) && (missing19 = "v")) || ((data.at === undefined) && (missing19 = "at"))) || ((data.type === undefined) && (missing19 = "type"))) || ((data.tree === undefined) && (missing19 = "tree"))){
const err295 = {};
if(vErrors === null){
vErrors = [err295];
}
else {
vErrors.push(err295);
}
errors++;
}
else {
if(data.v !== undefined){
let data150 = data.v;
const _errs351 = errors;
if(!((typeof data150 == "number") && (isFinite(data150)))){
const err296 = {};
if(vErrors === null){
vErrors = [err296];
}
else {
vErrors.push(err296);
}
errors++;
}
if(1 !== data150){
const err297 = {};
if(vErrors === null){
vErrors = [err297];
}
else {
vErrors.push(err297);
}
errors++;
}
var valid55 = _errs351 === errors;
}
else {
var valid55 = true;
}
if(valid55){
if(data.at !== undefined){
let data151 = data.at;
const _errs353 = errors;
if(!((typeof data151 == "number") && (isFinite(data151)))){
const err298 = {};
if(vErrors === null){
vErrors = [err298];
}
else {
vErrors.push(err298);
}
errors++;
}
var valid55 = _errs353 === errors;
}
else {
var valid55 = true;
}
if(valid55){
if(data.type !== undefined){
let data152 = data.type;
const _errs355 = errors;
if(typeof data152 !== "string"){
const err299 = {};
if(vErrors === null){
vErrors = [err299];
}
else {
vErrors.push(err299);
}
errors++;
}
if("spawned" !== data152){
const err300 = {};
if(vErrors === null){
vErrors = [err300];
}
else {
vErrors.push(err300);
}
errors++;
}
var valid55 = _errs355 === errors;
}
else {
var valid55 = true;
}
if(valid55){
if(data.unit !== undefined){
const _errs357 = errors;
if(typeof data.unit !== "string"){
const err301 = {};
if(vErrors === null){
vErrors = [err301];
}
else {
vErrors.push(err301);
}
errors++;
}
var valid55 = _errs357 === errors;
}
else {
var valid55 = true;
}
if(valid55){
if(data.tree !== undefined){
let data154 = data.tree;
const _errs359 = errors;
if(errors === _errs359){
if(data154 && typeof data154 == "object" && !Array.isArray(data154)){
let missing20;
if(((data154.tag === undefined) && (missing20 = "tag")) || ((data154.leader === undefined) && (missing20 = "leader"))){
const err302 = {};
if(vErrors === null){
vErrors = [err302];
}
else {
vErrors.push(err302);
}
errors++;
}
else {
if(data154.tag !== undefined){
let data155 = data154.tag;
const _errs361 = errors;
if(errors === _errs361){
if(typeof data155 === "string"){
if(data155.length < 8){
const err303 = {};
if(vErrors === null){
vErrors = [err303];
}
else {
vErrors.push(err303);
}
errors++;
}
}
else {
const err304 = {};
if(vErrors === null){
vErrors = [err304];
}
else {
vErrors.push(err304);
}
errors++;
}
}
var valid56 = _errs361 === errors;
}
else {
var valid56 = true;
}
if(valid56){
if(data154.leader !== undefined){
let data156 = data154.leader;
const _errs363 = errors;
if(errors === _errs363){
if(data156 && typeof data156 == "object" && !Array.isArray(data156)){
let missing21;
if(((data156.pid === undefined) && (missing21 = "pid")) || ((data156.boot === undefined) && (missing21 = "boot"))){
const err305 = {};
if(vErrors === null){
vErrors = [err305];
}
else {
vErrors.push(err305);
}
errors++;
}
else {
if(data156.pid !== undefined){
let data157 = data156.pid;
const _errs365 = errors;
if(!(((typeof data157 == "number") && (!(data157 % 1) && !isNaN(data157))) && (isFinite(data157)))){
const err306 = {};
if(vErrors === null){
vErrors = [err306];
}
else {
vErrors.push(err306);
}
errors++;
}
if(errors === _errs365){
if((typeof data157 == "number") && (isFinite(data157))){
if(data157 > 9007199254740991 || isNaN(data157)){
const err307 = {};
if(vErrors === null){
vErrors = [err307];
}
else {
vErrors.push(err307);
}
errors++;
}
else {
if(data157 < 0 || isNaN(data157)){
const err308 = {};
if(vErrors === null){
vErrors = [err308];
}
else {
vErrors.push(err308);
}
errors++;
}
}
}
}
var valid57 = _errs365 === errors;
}
else {
var valid57 = true;
}
if(valid57){
if(data156.boot !== undefined){
const _errs367 = errors;
if(typeof data156.boot !== "string"){
const err309 = {};
if(vErrors === null){
vErrors = [err309];
}
else {
vErrors.push(err309);
}
errors++;
}
var valid57 = _errs367 === errors;
}
else {
var valid57 = true;
}
if(valid57){
if(data156.started !== undefined){
const _errs369 = errors;
if(typeof data156.started !== "string"){
const err310 = {};
if(vErrors === null){
vErrors = [err310];
}
else {
vErrors.push(err310);
}
errors++;
}
var valid57 = _errs369 === errors;
}
else {
var valid57 = true;
}
if(valid57){
if(data156.namespace !== undefined){
const _errs371 = errors;
if(typeof data156.namespace !== "string"){
const err311 = {};
if(vErrors === null){
vErrors = [err311];
}
else {
vErrors.push(err311);
}
errors++;
}
var valid57 = _errs371 === errors;
}
else {
var valid57 = true;
}
}
}
}
}
}
else {
const err312 = {};
if(vErrors === null){
vErrors = [err312];
}
else {
vErrors.push(err312);
}
errors++;
}
}
var valid56 = _errs363 === errors;
}
else {
var valid56 = true;
}
}
}
}
else {
const err313 = {};
if(vErrors === null){
vErrors = [err313];
}
else {
vErrors.push(err313);
}
errors++;
}
}
var valid55 = _errs359 === errors;
}
else {
var valid55 = true;
}
}
}
}
}
}
}
else {
const err314 = {};
if(vErrors === null){
vErrors = [err314];
}
else {
vErrors.push(err314);
}
errors++;
}
}
var _valid0 = _errs349 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 4];
}
else {
if(_valid0){
valid0 = true;
passing0 = 4;
}
const _errs373 = errors;
if(errors === _errs373){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing22;
if((((((data.v === undefined) && (missing22 = "v")) || ((data.at === undefined) && (missing22 = "at"))) || ((data.type === undefined) && (missing22 = "type"))) || ((data.unit === undefined) && (missing22 = "unit"))) || ((data.usage === undefined) && (missing22 = "usage"))){
const err315 = {};
if(vErrors === null){
vErrors = [err315];
}
else {
vErrors.push(err315);
}
errors++;
}
else {
if(data.v !== undefined){
let data161 = data.v;
const _errs375 = errors;
if(!((typeof data161 == "number") && (isFinite(data161)))){
const err316 = {};
if(vErrors === null){
vErrors = [err316];
}
else {
vErrors.push(err316);
}
errors++;
}
if(1 !== data161){
const err317 = {};
if(vErrors === null){
vErrors = [err317];
}
else {
vErrors.push(err317);
}
errors++;
}
var valid58 = _errs375 === errors;
}
else {
var valid58 = true;
}
if(valid58){
if(data.at !== undefined){
let data162 = data.at;
const _errs377 = errors;
if(!((typeof data162 == "number") && (isFinite(data162)))){
const err318 = {};
if(vErrors === null){
vErrors = [err318];
}
else {
vErrors.push(err318);
}
errors++;
}
var valid58 = _errs377 === errors;
}
else {
var valid58 = true;
}
if(valid58){
if(data.type !== undefined){
let data163 = data.type;
const _errs379 = errors;
if(typeof data163 !== "string"){
const err319 = {};
if(vErrors === null){
vErrors = [err319];
}
else {
vErrors.push(err319);
}
errors++;
}
if("metered" !== data163){
const err320 = {};
if(vErrors === null){
vErrors = [err320];
}
else {
vErrors.push(err320);
}
errors++;
}
var valid58 = _errs379 === errors;
}
else {
var valid58 = true;
}
if(valid58){
if(data.unit !== undefined){
const _errs381 = errors;
if(typeof data.unit !== "string"){
const err321 = {};
if(vErrors === null){
vErrors = [err321];
}
else {
vErrors.push(err321);
}
errors++;
}
var valid58 = _errs381 === errors;
}
else {
var valid58 = true;
}
if(valid58){
if(data.usage !== undefined){
let data165 = data.usage;
const _errs383 = errors;
if(errors === _errs383){
if(data165 && typeof data165 == "object" && !Array.isArray(data165)){
let missing23;
if(((((data165.input === undefined) && (missing23 = "input")) || ((data165.output === undefined) && (missing23 = "output"))) || ((data165.cacheRead === undefined) && (missing23 = "cacheRead"))) || ((data165.cacheWrite === undefined) && (missing23 = "cacheWrite"))){
const err322 = {};
if(vErrors === null){
vErrors = [err322];
}
else {
vErrors.push(err322);
}
errors++;
}
else {
if(data165.input !== undefined){
let data166 = data165.input;
const _errs385 = errors;
if(!((typeof data166 == "number") && (isFinite(data166)))){
const err323 = {};
if(vErrors === null){
vErrors = [err323];
}
else {
vErrors.push(err323);
}
errors++;
}
var valid59 = _errs385 === errors;
}
else {
var valid59 = true;
}
if(valid59){
if(data165.output !== undefined){
let data167 = data165.output;
const _errs387 = errors;
if(!((typeof data167 == "number") && (isFinite(data167)))){
const err324 = {};
if(vErrors === null){
vErrors = [err324];
}
else {
vErrors.push(err324);
}
errors++;
}
var valid59 = _errs387 === errors;
}
else {
var valid59 = true;
}
if(valid59){
if(data165.cacheRead !== undefined){
let data168 = data165.cacheRead;
const _errs389 = errors;
if(!((typeof data168 == "number") && (isFinite(data168)))){
const err325 = {};
if(vErrors === null){
vErrors = [err325];
}
else {
vErrors.push(err325);
}
errors++;
}
var valid59 = _errs389 === errors;
}
else {
var valid59 = true;
}
if(valid59){
if(data165.cacheWrite !== undefined){
let data169 = data165.cacheWrite;
const _errs391 = errors;
if(!((typeof data169 == "number") && (isFinite(data169)))){
const err326 = {};
if(vErrors === null){
vErrors = [err326];
}
else {
vErrors.push(err326);
}
errors++;
}
var valid59 = _errs391 === errors;
}
else {
var valid59 = true;
}
}
}
}
}
}
else {
const err327 = {};
if(vErrors === null){
vErrors = [err327];
}
else {
vErrors.push(err327);
}
errors++;
}
}
var valid58 = _errs383 === errors;
}
else {
var valid58 = true;
}
}
}
}
}
}
}
else {
const err328 = {};
if(vErrors === null){
vErrors = [err328];
}
else {
vErrors.push(err328);
}
errors++;
}
}
var _valid0 = _errs373 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 5];
}
else {
if(_valid0){
valid0 = true;
passing0 = 5;
}
const _errs393 = errors;
if(errors === _errs393){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing24;
if(((((data.v === undefined) && (missing24 = "v")) || ((data.at === undefined) && (missing24 = "at"))) || ((data.type === undefined) && (missing24 = "type"))) || ((data.verdicts === undefined) && (missing24 = "verdicts"))){
const err329 = {};
if(vErrors === null){
vErrors = [err329];
}
else {
vErrors.push(err329);
}
errors++;
}
else {
if(data.v !== undefined){
let data170 = data.v;
const _errs395 = errors;
if(!((typeof data170 == "number") && (isFinite(data170)))){
const err330 = {};
if(vErrors === null){
vErrors = [err330];
}
else {
vErrors.push(err330);
}
errors++;
}
if(1 !== data170){
const err331 = {};
if(vErrors === null){
vErrors = [err331];
}
else {
vErrors.push(err331);
}
errors++;
}
var valid60 = _errs395 === errors;
}
else {
var valid60 = true;
}
if(valid60){
if(data.at !== undefined){
let data171 = data.at;
const _errs397 = errors;
if(!((typeof data171 == "number") && (isFinite(data171)))){
const err332 = {};
if(vErrors === null){
vErrors = [err332];
}
else {
vErrors.push(err332);
}
errors++;
}
var valid60 = _errs397 === errors;
}
else {
var valid60 = true;
}
if(valid60){
if(data.type !== undefined){
let data172 = data.type;
const _errs399 = errors;
if(typeof data172 !== "string"){
const err333 = {};
if(vErrors === null){
vErrors = [err333];
}
else {
vErrors.push(err333);
}
errors++;
}
if("replaced" !== data172){
const err334 = {};
if(vErrors === null){
vErrors = [err334];
}
else {
vErrors.push(err334);
}
errors++;
}
var valid60 = _errs399 === errors;
}
else {
var valid60 = true;
}
if(valid60){
if(data.verdicts !== undefined){
let data173 = data.verdicts;
const _errs401 = errors;
if(errors === _errs401){
if(Array.isArray(data173)){
var valid61 = true;
const len23 = data173.length;
for(let i19=0; i19<len23; i19++){
let data174 = data173[i19];
const _errs403 = errors;
const _errs404 = errors;
let valid62 = false;
const _errs405 = errors;
if(errors === _errs405){
if(data174 && typeof data174 == "object" && !Array.isArray(data174)){
let missing25;
if((((data174.spot === undefined) && (missing25 = "spot")) || ((data174.kind === undefined) && (missing25 = "kind"))) || ((data174.edits === undefined) && (missing25 = "edits"))){
const err335 = {};
if(vErrors === null){
vErrors = [err335];
}
else {
vErrors.push(err335);
}
errors++;
}
else {
if(data174.spot !== undefined){
const _errs407 = errors;
if(typeof data174.spot !== "string"){
const err336 = {};
if(vErrors === null){
vErrors = [err336];
}
else {
vErrors.push(err336);
}
errors++;
}
var valid63 = _errs407 === errors;
}
else {
var valid63 = true;
}
if(valid63){
if(data174.kind !== undefined){
let data176 = data174.kind;
const _errs409 = errors;
if(typeof data176 !== "string"){
const err337 = {};
if(vErrors === null){
vErrors = [err337];
}
else {
vErrors.push(err337);
}
errors++;
}
if("edit" !== data176){
const err338 = {};
if(vErrors === null){
vErrors = [err338];
}
else {
vErrors.push(err338);
}
errors++;
}
var valid63 = _errs409 === errors;
}
else {
var valid63 = true;
}
if(valid63){
if(data174.edits !== undefined){
let data177 = data174.edits;
const _errs411 = errors;
if(errors === _errs411){
if(Array.isArray(data177)){
var valid64 = true;
const len24 = data177.length;
for(let i20=0; i20<len24; i20++){
let data178 = data177[i20];
const _errs413 = errors;
if(errors === _errs413){
if(data178 && typeof data178 == "object" && !Array.isArray(data178)){
let missing26;
if((((data178.start === undefined) && (missing26 = "start")) || ((data178.end === undefined) && (missing26 = "end"))) || ((data178.text === undefined) && (missing26 = "text"))){
const err339 = {};
if(vErrors === null){
vErrors = [err339];
}
else {
vErrors.push(err339);
}
errors++;
}
else {
if(data178.start !== undefined){
let data179 = data178.start;
const _errs415 = errors;
if(!(((typeof data179 == "number") && (!(data179 % 1) && !isNaN(data179))) && (isFinite(data179)))){
const err340 = {};
if(vErrors === null){
vErrors = [err340];
}
else {
vErrors.push(err340);
}
errors++;
}
if(errors === _errs415){
if((typeof data179 == "number") && (isFinite(data179))){
if(data179 > 9007199254740991 || isNaN(data179)){
const err341 = {};
if(vErrors === null){
vErrors = [err341];
}
else {
vErrors.push(err341);
}
errors++;
}
else {
if(data179 < 0 || isNaN(data179)){
const err342 = {};
if(vErrors === null){
vErrors = [err342];
}
else {
vErrors.push(err342);
}
errors++;
}
}
}
}
var valid65 = _errs415 === errors;
}
else {
var valid65 = true;
}
if(valid65){
if(data178.end !== undefined){
let data180 = data178.end;
const _errs417 = errors;
if(!(((typeof data180 == "number") && (!(data180 % 1) && !isNaN(data180))) && (isFinite(data180)))){
const err343 = {};
if(vErrors === null){
vErrors = [err343];
}
else {
vErrors.push(err343);
}
errors++;
}
if(errors === _errs417){
if((typeof data180 == "number") && (isFinite(data180))){
if(data180 > 9007199254740991 || isNaN(data180)){
const err344 = {};
if(vErrors === null){
vErrors = [err344];
}
else {
vErrors.push(err344);
}
errors++;
}
else {
if(data180 < 0 || isNaN(data180)){
const err345 = {};
if(vErrors === null){
vErrors = [err345];
}
else {
vErrors.push(err345);
}
errors++;
}
}
}
}
var valid65 = _errs417 === errors;
}
else {
var valid65 = true;
}
if(valid65){
if(data178.text !== undefined){
const _errs419 = errors;
if(typeof data178.text !== "string"){
const err346 = {};
if(vErrors === null){
vErrors = [err346];
}
else {
vErrors.push(err346);
}
errors++;
}
var valid65 = _errs419 === errors;
}
else {
var valid65 = true;
}
}
}
}
}
else {
const err347 = {};
if(vErrors === null){
vErrors = [err347];
}
else {
vErrors.push(err347);
}
errors++;
}
}
var valid64 = _errs413 === errors;
if(!valid64){
break;
}
}
}
else {
const err348 = {};
if(vErrors === null){
vErrors = [err348];
}
else {
vErrors.push(err348);
}
errors++;
}
}
var valid63 = _errs411 === errors;
}
else {
var valid63 = true;
}
if(valid63){
if(data174.fate !== undefined){
let data182 = data174.fate;
const _errs421 = errors;
const _errs422 = errors;
let valid66 = false;
const _errs423 = errors;
if(errors === _errs423){
if(data182 && typeof data182 == "object" && !Array.isArray(data182)){
let missing27;
if((data182.moveTo === undefined) && (missing27 = "moveTo")){
const err349 = {};
if(vErrors === null){
vErrors = [err349];
}
else {
vErrors.push(err349);
}
errors++;
}
else {
if(data182.moveTo !== undefined){
if(typeof data182.moveTo !== "string"){
const err350 = {};
if(vErrors === null){
vErrors = [err350];
}
else {
vErrors.push(err350);
}
errors++;
}
}
}
}
else {
const err351 = {};
if(vErrors === null){
vErrors = [err351];
}
else {
vErrors.push(err351);
}
errors++;
}
}
var _valid10 = _errs423 === errors;
valid66 = valid66 || _valid10;
if(!valid66){
const _errs427 = errors;
if(errors === _errs427){
if(data182 && typeof data182 == "object" && !Array.isArray(data182)){
let missing28;
if((data182.remove === undefined) && (missing28 = "remove")){
const err352 = {};
if(vErrors === null){
vErrors = [err352];
}
else {
vErrors.push(err352);
}
errors++;
}
else {
if(data182.remove !== undefined){
let data184 = data182.remove;
if(typeof data184 !== "boolean"){
const err353 = {};
if(vErrors === null){
vErrors = [err353];
}
else {
vErrors.push(err353);
}
errors++;
}
if(true !== data184){
const err354 = {};
if(vErrors === null){
vErrors = [err354];
}
else {
vErrors.push(err354);
}
errors++;
}
}
}
}
else {
const err355 = {};
if(vErrors === null){
vErrors = [err355];
}
else {
vErrors.push(err355);
}
errors++;
}
}
var _valid10 = _errs427 === errors;
valid66 = valid66 || _valid10;
}
if(!valid66){
const err356 = {};
if(vErrors === null){
vErrors = [err356];
}
else {
vErrors.push(err356);
}
errors++;
}
else {
errors = _errs422;
if(vErrors !== null){
if(_errs422){
vErrors.length = _errs422;
}
else {
vErrors = null;
}
}
}
var valid63 = _errs421 === errors;
}
else {
var valid63 = true;
}
}
}
}
}
}
else {
const err357 = {};
if(vErrors === null){
vErrors = [err357];
}
else {
vErrors.push(err357);
}
errors++;
}
}
var _valid9 = _errs405 === errors;
valid62 = valid62 || _valid9;
if(!valid62){
const _errs431 = errors;
if(errors === _errs431){
if(data174 && typeof data174 == "object" && !Array.isArray(data174)){
let missing29;
if((((data174.spot === undefined) && (missing29 = "spot")) || ((data174.reason === undefined) && (missing29 = "reason"))) || ((data174.kind === undefined) && (missing29 = "kind"))){
const err358 = {};
if(vErrors === null){
vErrors = [err358];
}
else {
vErrors.push(err358);
}
errors++;
}
else {
if(data174.spot !== undefined){
const _errs433 = errors;
if(typeof data174.spot !== "string"){
const err359 = {};
if(vErrors === null){
vErrors = [err359];
}
else {
vErrors.push(err359);
}
errors++;
}
var valid69 = _errs433 === errors;
}
else {
var valid69 = true;
}
if(valid69){
if(data174.reason !== undefined){
const _errs435 = errors;
if(typeof data174.reason !== "string"){
const err360 = {};
if(vErrors === null){
vErrors = [err360];
}
else {
vErrors.push(err360);
}
errors++;
}
var valid69 = _errs435 === errors;
}
else {
var valid69 = true;
}
if(valid69){
if(data174.kind !== undefined){
let data187 = data174.kind;
const _errs437 = errors;
if(typeof data187 !== "string"){
const err361 = {};
if(vErrors === null){
vErrors = [err361];
}
else {
vErrors.push(err361);
}
errors++;
}
if(!((((((data187 === "skip") || (data187 === "finding")) || (data187 === "reject")) || (data187 === "flag")) || (data187 === "quarantine")) || (data187 === "blocked"))){
const err362 = {};
if(vErrors === null){
vErrors = [err362];
}
else {
vErrors.push(err362);
}
errors++;
}
var valid69 = _errs437 === errors;
}
else {
var valid69 = true;
}
}
}
}
}
else {
const err363 = {};
if(vErrors === null){
vErrors = [err363];
}
else {
vErrors.push(err363);
}
errors++;
}
}
var _valid9 = _errs431 === errors;
valid62 = valid62 || _valid9;
}
if(!valid62){
const err364 = {};
if(vErrors === null){
vErrors = [err364];
}
else {
vErrors.push(err364);
}
errors++;
}
else {
errors = _errs404;
if(vErrors !== null){
if(_errs404){
vErrors.length = _errs404;
}
else {
vErrors = null;
}
}
}
var valid61 = _errs403 === errors;
if(!valid61){
break;
}
}
}
else {
const err365 = {};
if(vErrors === null){
vErrors = [err365];
}
else {
vErrors.push(err365);
}
errors++;
}
}
var valid60 = _errs401 === errors;
}
else {
var valid60 = true;
}
if(valid60){
if(data.doubled !== undefined){
let data188 = data.doubled;
const _errs439 = errors;
if(errors === _errs439){
if(data188 && typeof data188 == "object" && !Array.isArray(data188)){
let missing30;
if(((data188.count === undefined) && (missing30 = "count")) || ((data188.first === undefined) && (missing30 = "first"))){
const err366 = {};
if(vErrors === null){
vErrors = [err366];
}
else {
vErrors.push(err366);
}
errors++;
}
else {
if(data188.count !== undefined){
let data189 = data188.count;
const _errs441 = errors;
if(!(((typeof data189 == "number") && (!(data189 % 1) && !isNaN(data189))) && (isFinite(data189)))){
const err367 = {};
if(vErrors === null){
vErrors = [err367];
}
else {
vErrors.push(err367);
}
errors++;
}
if(errors === _errs441){
if((typeof data189 == "number") && (isFinite(data189))){
if(data189 > 9007199254740991 || isNaN(data189)){
const err368 = {};
if(vErrors === null){
vErrors = [err368];
}
else {
vErrors.push(err368);
}
errors++;
}
else {
if(data189 < 0 || isNaN(data189)){
const err369 = {};
if(vErrors === null){
vErrors = [err369];
}
else {
vErrors.push(err369);
}
errors++;
}
}
}
}
var valid70 = _errs441 === errors;
}
else {
var valid70 = true;
}
if(valid70){
if(data188.first !== undefined){
let data190 = data188.first;
const _errs443 = errors;
if(errors === _errs443){
if(Array.isArray(data190)){
var valid71 = true;
const len25 = data190.length;
for(let i21=0; i21<len25; i21++){
let data191 = data190[i21];
const _errs445 = errors;
if(errors === _errs445){
if(data191 && typeof data191 == "object" && !Array.isArray(data191)){
let missing31;
if(((data191.file === undefined) && (missing31 = "file")) || ((data191.line === undefined) && (missing31 = "line"))){
const err370 = {};
if(vErrors === null){
vErrors = [err370];
}
else {
vErrors.push(err370);
}
errors++;
}
else {
if(data191.file !== undefined){
const _errs447 = errors;
if(typeof data191.file !== "string"){
const err371 = {};
if(vErrors === null){
vErrors = [err371];
}
else {
vErrors.push(err371);
}
errors++;
}
var valid72 = _errs447 === errors;
}
else {
var valid72 = true;
}
if(valid72){
if(data191.line !== undefined){
let data193 = data191.line;
const _errs449 = errors;
if(!(((typeof data193 == "number") && (!(data193 % 1) && !isNaN(data193))) && (isFinite(data193)))){
const err372 = {};
if(vErrors === null){
vErrors = [err372];
}
else {
vErrors.push(err372);
}
errors++;
}
if(errors === _errs449){
if((typeof data193 == "number") && (isFinite(data193))){
if(data193 > 9007199254740991 || isNaN(data193)){
const err373 = {};
if(vErrors === null){
vErrors = [err373];
}
else {
vErrors.push(err373);
}
errors++;
}
else {
if(data193 < 0 || isNaN(data193)){
const err374 = {};
if(vErrors === null){
vErrors = [err374];
}
else {
vErrors.push(err374);
}
errors++;
}
}
}
}
var valid72 = _errs449 === errors;
}
else {
var valid72 = true;
}
}
}
}
else {
const err375 = {};
if(vErrors === null){
vErrors = [err375];
}
else {
vErrors.push(err375);
}
errors++;
}
}
var valid71 = _errs445 === errors;
if(!valid71){
break;
}
}
}
else {
const err376 = {};
if(vErrors === null){
vErrors = [err376];
}
else {
vErrors.push(err376);
}
errors++;
}
}
var valid70 = _errs443 === errors;
}
else {
var valid70 = true;
}
}
}
}
else {
const err377 = {};
if(vErrors === null){
vErrors = [err377];
}
else {
vErrors.push(err377);
}
errors++;
}
}
var valid60 = _errs439 === errors;
}
else {
var valid60 = true;
}
}
}
}
}
}
}
else {
const err378 = {};
if(vErrors === null){
vErrors = [err378];
}
else {
vErrors.push(err378);
}
errors++;
}
}
var _valid0 = _errs393 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 6];
}
else {
if(_valid0){
valid0 = true;
passing0 = 6;
}
const _errs451 = errors;
if(errors === _errs451){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing32;
if(((((((data.v === undefined) && (missing32 = "v")) || ((data.at === undefined) && (missing32 = "at"))) || ((data.type === undefined) && (missing32 = "type"))) || ((data.unit === undefined) && (missing32 = "unit"))) || ((data.verdicts === undefined) && (missing32 = "verdicts"))) || ((data.spend === undefined) && (missing32 = "spend"))){
const err379 = {};
if(vErrors === null){
vErrors = [err379];
}
else {
vErrors.push(err379);
}
errors++;
}
else {
if(data.v !== undefined){
let data194 = data.v;
const _errs453 = errors;
if(!((typeof data194 == "number") && (isFinite(data194)))){
const err380 = {};
if(vErrors === null){
vErrors = [err380];
}
else {
vErrors.push(err380);
}
errors++;
}
if(1 !== data194){
const err381 = {};
if(vErrors === null){
vErrors = [err381];
}
else {
vErrors.push(err381);
}
errors++;
}
var valid73 = _errs453 === errors;
}
else {
var valid73 = true;
}
if(valid73){
if(data.at !== undefined){
let data195 = data.at;
const _errs455 = errors;
if(!((typeof data195 == "number") && (isFinite(data195)))){
const err382 = {};
if(vErrors === null){
vErrors = [err382];
}
else {
vErrors.push(err382);
}
errors++;
}
var valid73 = _errs455 === errors;
}
else {
var valid73 = true;
}
if(valid73){
if(data.type !== undefined){
let data196 = data.type;
const _errs457 = errors;
if(typeof data196 !== "string"){
const err383 = {};
if(vErrors === null){
vErrors = [err383];
}
else {
vErrors.push(err383);
}
errors++;
}
if("returned" !== data196){
const err384 = {};
if(vErrors === null){
vErrors = [err384];
}
else {
vErrors.push(err384);
}
errors++;
}
var valid73 = _errs457 === errors;
}
else {
var valid73 = true;
}
if(valid73){
if(data.unit !== undefined){
const _errs459 = errors;
if(typeof data.unit !== "string"){
const err385 = {};
if(vErrors === null){
vErrors = [err385];
}
else {
vErrors.push(err385);
}
errors++;
}
var valid73 = _errs459 === errors;
}
else {
var valid73 = true;
}
if(valid73){
if(data.verdicts !== undefined){
let data198 = data.verdicts;
const _errs461 = errors;
if(errors === _errs461){
if(Array.isArray(data198)){
var valid74 = true;
const len26 = data198.length;
for(let i22=0; i22<len26; i22++){
let data199 = data198[i22];
const _errs463 = errors;
const _errs464 = errors;
let valid75 = false;
const _errs465 = errors;
if(errors === _errs465){
if(data199 && typeof data199 == "object" && !Array.isArray(data199)){
let missing33;
if((((data199.spot === undefined) && (missing33 = "spot")) || ((data199.kind === undefined) && (missing33 = "kind"))) || ((data199.edits === undefined) && (missing33 = "edits"))){
const err386 = {};
if(vErrors === null){
vErrors = [err386];
}
else {
vErrors.push(err386);
}
errors++;
}
else {
if(data199.spot !== undefined){
const _errs467 = errors;
if(typeof data199.spot !== "string"){
const err387 = {};
if(vErrors === null){
vErrors = [err387];
}
else {
vErrors.push(err387);
}
errors++;
}
var valid76 = _errs467 === errors;
}
else {
var valid76 = true;
}
if(valid76){
if(data199.kind !== undefined){
let data201 = data199.kind;
const _errs469 = errors;
if(typeof data201 !== "string"){
const err388 = {};
if(vErrors === null){
vErrors = [err388];
}
else {
vErrors.push(err388);
}
errors++;
}
if("edit" !== data201){
const err389 = {};
if(vErrors === null){
vErrors = [err389];
}
else {
vErrors.push(err389);
}
errors++;
}
var valid76 = _errs469 === errors;
}
else {
var valid76 = true;
}
if(valid76){
if(data199.edits !== undefined){
let data202 = data199.edits;
const _errs471 = errors;
if(errors === _errs471){
if(Array.isArray(data202)){
var valid77 = true;
const len27 = data202.length;
for(let i23=0; i23<len27; i23++){
let data203 = data202[i23];
const _errs473 = errors;
if(errors === _errs473){
if(data203 && typeof data203 == "object" && !Array.isArray(data203)){
let missing34;
if((((data203.start === undefined) && (missing34 = "start")) || ((data203.end === undefined) && (missing34 = "end"))) || ((data203.text === undefined) && (missing34 = "text"))){
const err390 = {};
if(vErrors === null){
vErrors = [err390];
}
else {
vErrors.push(err390);
}
errors++;
}
else {
if(data203.start !== undefined){
let data204 = data203.start;
const _errs475 = errors;
if(!(((typeof data204 == "number") && (!(data204 % 1) && !isNaN(data204))) && (isFinite(data204)))){
const err391 = {};
if(vErrors === null){
vErrors = [err391];
}
else {
vErrors.push(err391);
}
errors++;
}
if(errors === _errs475){
if((typeof data204 == "number") && (isFinite(data204))){
if(data204 > 9007199254740991 || isNaN(data204)){
const err392 = {};
if(vErrors === null){
vErrors = [err392];
}
else {
vErrors.push(err392);
}
errors++;
}
else {
if(data204 < 0 || isNaN(data204)){
const err393 = {};
if(vErrors === null){
vErrors = [err393];
}
else {
vErrors.push(err393);
}
errors++;
}
}
}
}
var valid78 = _errs475 === errors;
}
else {
var valid78 = true;
}
if(valid78){
if(data203.end !== undefined){
let data205 = data203.end;
const _errs477 = errors;
if(!(((typeof data205 == "number") && (!(data205 % 1) && !isNaN(data205))) && (isFinite(data205)))){
const err394 = {};
if(vErrors === null){
vErrors = [err394];
}
else {
vErrors.push(err394);
}
errors++;
}
if(errors === _errs477){
if((typeof data205 == "number") && (isFinite(data205))){
if(data205 > 9007199254740991 || isNaN(data205)){
const err395 = {};
if(vErrors === null){
vErrors = [err395];
}
else {
vErrors.push(err395);
}
errors++;
}
else {
if(data205 < 0 || isNaN(data205)){
const err396 = {};
if(vErrors === null){
vErrors = [err396];
}
else {
vErrors.push(err396);
}
errors++;
}
}
}
}
var valid78 = _errs477 === errors;
}
else {
var valid78 = true;
}
if(valid78){
if(data203.text !== undefined){
const _errs479 = errors;
if(typeof data203.text !== "string"){
const err397 = {};
if(vErrors === null){
vErrors = [err397];
}
else {
vErrors.push(err397);
}
errors++;
}
var valid78 = _errs479 === errors;
}
else {
var valid78 = true;
}
}
}
}
}
else {
const err398 = {};
if(vErrors === null){
vErrors = [err398];
}
else {
vErrors.push(err398);
}
errors++;
}
}
var valid77 = _errs473 === errors;
if(!valid77){
break;
}
}
}
else {
const err399 = {};
if(vErrors === null){
vErrors = [err399];
}
else {
vErrors.push(err399);
}
errors++;
}
}
var valid76 = _errs471 === errors;
}
else {
var valid76 = true;
}
if(valid76){
if(data199.fate !== undefined){
let data207 = data199.fate;
const _errs481 = errors;
const _errs482 = errors;
let valid79 = false;
const _errs483 = errors;
if(errors === _errs483){
if(data207 && typeof data207 == "object" && !Array.isArray(data207)){
let missing35;
if((data207.moveTo === undefined) && (missing35 = "moveTo")){
const err400 = {};
if(vErrors === null){
vErrors = [err400];
}
else {
vErrors.push(err400);
}
errors++;
}
else {
if(data207.moveTo !== undefined){
if(typeof data207.moveTo !== "string"){
const err401 = {};
if(vErrors === null){
vErrors = [err401];
}
else {
vErrors.push(err401);
}
errors++;
}
}
}
}
else {
const err402 = {};
if(vErrors === null){
vErrors = [err402];
}
else {
vErrors.push(err402);
}
errors++;
}
}
var _valid12 = _errs483 === errors;
valid79 = valid79 || _valid12;
if(!valid79){
const _errs487 = errors;
if(errors === _errs487){
if(data207 && typeof data207 == "object" && !Array.isArray(data207)){
let missing36;
if((data207.remove === undefined) && (missing36 = "remove")){
const err403 = {};
if(vErrors === null){
vErrors = [err403];
}
else {
vErrors.push(err403);
}
errors++;
}
else {
if(data207.remove !== undefined){
let data209 = data207.remove;
if(typeof data209 !== "boolean"){
const err404 = {};
if(vErrors === null){
vErrors = [err404];
}
else {
vErrors.push(err404);
}
errors++;
}
if(true !== data209){
const err405 = {};
if(vErrors === null){
vErrors = [err405];
}
else {
vErrors.push(err405);
}
errors++;
}
}
}
}
else {
const err406 = {};
if(vErrors === null){
vErrors = [err406];
}
else {
vErrors.push(err406);
}
errors++;
}
}
var _valid12 = _errs487 === errors;
valid79 = valid79 || _valid12;
}
if(!valid79){
const err407 = {};
if(vErrors === null){
vErrors = [err407];
}
else {
vErrors.push(err407);
}
errors++;
}
else {
errors = _errs482;
if(vErrors !== null){
if(_errs482){
vErrors.length = _errs482;
}
else {
vErrors = null;
}
}
}
var valid76 = _errs481 === errors;
}
else {
var valid76 = true;
}
}
}
}
}
}
else {
const err408 = {};
if(vErrors === null){
vErrors = [err408];
}
else {
vErrors.push(err408);
}
errors++;
}
}
var _valid11 = _errs465 === errors;
valid75 = valid75 || _valid11;
if(!valid75){
const _errs491 = errors;
if(errors === _errs491){
if(data199 && typeof data199 == "object" && !Array.isArray(data199)){
let missing37;
if((((data199.spot === undefined) && (missing37 = "spot")) || ((data199.reason === undefined) && (missing37 = "reason"))) || ((data199.kind === undefined) && (missing37 = "kind"))){
const err409 = {};
if(vErrors === null){
vErrors = [err409];
}
else {
vErrors.push(err409);
}
errors++;
}
else {
if(data199.spot !== undefined){
const _errs493 = errors;
if(typeof data199.spot !== "string"){
const err410 = {};
if(vErrors === null){
vErrors = [err410];
}
else {
vErrors.push(err410);
}
errors++;
}
var valid82 = _errs493 === errors;
}
else {
var valid82 = true;
}
if(valid82){
if(data199.reason !== undefined){
const _errs495 = errors;
if(typeof data199.reason !== "string"){
const err411 = {};
if(vErrors === null){
vErrors = [err411];
}
else {
vErrors.push(err411);
}
errors++;
}
var valid82 = _errs495 === errors;
}
else {
var valid82 = true;
}
if(valid82){
if(data199.kind !== undefined){
let data212 = data199.kind;
const _errs497 = errors;
if(typeof data212 !== "string"){
const err412 = {};
if(vErrors === null){
vErrors = [err412];
}
else {
vErrors.push(err412);
}
errors++;
}
if(!((((((data212 === "skip") || (data212 === "finding")) || (data212 === "reject")) || (data212 === "flag")) || (data212 === "quarantine")) || (data212 === "blocked"))){
const err413 = {};
if(vErrors === null){
vErrors = [err413];
}
else {
vErrors.push(err413);
}
errors++;
}
var valid82 = _errs497 === errors;
}
else {
var valid82 = true;
}
}
}
}
}
else {
const err414 = {};
if(vErrors === null){
vErrors = [err414];
}
else {
vErrors.push(err414);
}
errors++;
}
}
var _valid11 = _errs491 === errors;
valid75 = valid75 || _valid11;
}
if(!valid75){
const err415 = {};
if(vErrors === null){
vErrors = [err415];
}
else {
vErrors.push(err415);
}
errors++;
}
else {
errors = _errs464;
if(vErrors !== null){
if(_errs464){
vErrors.length = _errs464;
}
else {
vErrors = null;
}
}
}
var valid74 = _errs463 === errors;
if(!valid74){
break;
}
}
}
else {
const err416 = {};
if(vErrors === null){
vErrors = [err416];
}
else {
vErrors.push(err416);
}
errors++;
}
}
var valid73 = _errs461 === errors;
}
else {
var valid73 = true;
}
if(valid73){
if(data.friction !== undefined){
const _errs499 = errors;
if(typeof data.friction !== "string"){
const err417 = {};
if(vErrors === null){
vErrors = [err417];
}
else {
vErrors.push(err417);
}
errors++;
}
var valid73 = _errs499 === errors;
}
else {
var valid73 = true;
}
if(valid73){
if(data.spend !== undefined){
let data214 = data.spend;
const _errs501 = errors;
if(errors === _errs501){
if(data214 && typeof data214 == "object" && !Array.isArray(data214)){
let missing38;
if(((((data214.input === undefined) && (missing38 = "input")) || ((data214.output === undefined) && (missing38 = "output"))) || ((data214.tokensReported === undefined) && (missing38 = "tokensReported"))) || ((data214.usdReported === undefined) && (missing38 = "usdReported"))){
const err418 = {};
if(vErrors === null){
vErrors = [err418];
}
else {
vErrors.push(err418);
}
errors++;
}
else {
if(data214.input !== undefined){
let data215 = data214.input;
const _errs503 = errors;
if(!((typeof data215 == "number") && (isFinite(data215)))){
const err419 = {};
if(vErrors === null){
vErrors = [err419];
}
else {
vErrors.push(err419);
}
errors++;
}
var valid83 = _errs503 === errors;
}
else {
var valid83 = true;
}
if(valid83){
if(data214.output !== undefined){
let data216 = data214.output;
const _errs505 = errors;
if(!((typeof data216 == "number") && (isFinite(data216)))){
const err420 = {};
if(vErrors === null){
vErrors = [err420];
}
else {
vErrors.push(err420);
}
errors++;
}
var valid83 = _errs505 === errors;
}
else {
var valid83 = true;
}
if(valid83){
if(data214.tokensReported !== undefined){
const _errs507 = errors;
if(typeof data214.tokensReported !== "boolean"){
const err421 = {};
if(vErrors === null){
vErrors = [err421];
}
else {
vErrors.push(err421);
}
errors++;
}
var valid83 = _errs507 === errors;
}
else {
var valid83 = true;
}
if(valid83){
if(data214.usd !== undefined){
let data218 = data214.usd;
const _errs509 = errors;
if(errors === _errs509){
if((typeof data218 == "number") && (isFinite(data218))){
if(data218 < 0 || isNaN(data218)){
const err422 = {};
if(vErrors === null){
vErrors = [err422];
}
else {
vErrors.push(err422);
}
errors++;
}
}
else {
const err423 = {};
if(vErrors === null){
vErrors = [err423];
}
else {
vErrors.push(err423);
}
errors++;
}
}
var valid83 = _errs509 === errors;
}
else {
var valid83 = true;
}
if(valid83){
if(data214.usdReported !== undefined){
const _errs511 = errors;
if(typeof data214.usdReported !== "boolean"){
const err424 = {};
if(vErrors === null){
vErrors = [err424];
}
else {
vErrors.push(err424);
}
errors++;
}
var valid83 = _errs511 === errors;
}
else {
var valid83 = true;
}
}
}
}
}
}
}
else {
const err425 = {};
if(vErrors === null){
vErrors = [err425];
}
else {
vErrors.push(err425);
}
errors++;
}
}
var valid73 = _errs501 === errors;
}
else {
var valid73 = true;
}
}
}
}
}
}
}
}
}
else {
const err426 = {};
if(vErrors === null){
vErrors = [err426];
}
else {
vErrors.push(err426);
}
errors++;
}
}
var _valid0 = _errs451 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 7];
}
else {
if(_valid0){
valid0 = true;
passing0 = 7;
}
const _errs513 = errors;
if(errors === _errs513){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing39;
if(((((((data.v === undefined) && (missing39 = "v")) || ((data.at === undefined) && (missing39 = "at"))) || ((data.type === undefined) && (missing39 = "type"))) || ((data.unit === undefined) && (missing39 = "unit"))) || ((data.reason === undefined) && (missing39 = "reason"))) || ((data.spend === undefined) && (missing39 = "spend"))){
const err427 = {};
if(vErrors === null){
vErrors = [err427];
}
else {
vErrors.push(err427);
}
errors++;
}
else {
if(data.v !== undefined){
let data220 = data.v;
const _errs515 = errors;
if(!((typeof data220 == "number") && (isFinite(data220)))){
const err428 = {};
if(vErrors === null){
vErrors = [err428];
}
else {
vErrors.push(err428);
}
errors++;
}
if(1 !== data220){
const err429 = {};
if(vErrors === null){
vErrors = [err429];
}
else {
vErrors.push(err429);
}
errors++;
}
var valid84 = _errs515 === errors;
}
else {
var valid84 = true;
}
if(valid84){
if(data.at !== undefined){
let data221 = data.at;
const _errs517 = errors;
if(!((typeof data221 == "number") && (isFinite(data221)))){
const err430 = {};
if(vErrors === null){
vErrors = [err430];
}
else {
vErrors.push(err430);
}
errors++;
}
var valid84 = _errs517 === errors;
}
else {
var valid84 = true;
}
if(valid84){
if(data.type !== undefined){
let data222 = data.type;
const _errs519 = errors;
if(typeof data222 !== "string"){
const err431 = {};
if(vErrors === null){
vErrors = [err431];
}
else {
vErrors.push(err431);
}
errors++;
}
if("lost" !== data222){
const err432 = {};
if(vErrors === null){
vErrors = [err432];
}
else {
vErrors.push(err432);
}
errors++;
}
var valid84 = _errs519 === errors;
}
else {
var valid84 = true;
}
if(valid84){
if(data.unit !== undefined){
const _errs521 = errors;
if(typeof data.unit !== "string"){
const err433 = {};
if(vErrors === null){
vErrors = [err433];
}
else {
vErrors.push(err433);
}
errors++;
}
var valid84 = _errs521 === errors;
}
else {
var valid84 = true;
}
if(valid84){
if(data.reason !== undefined){
const _errs523 = errors;
if(typeof data.reason !== "string"){
const err434 = {};
if(vErrors === null){
vErrors = [err434];
}
else {
vErrors.push(err434);
}
errors++;
}
var valid84 = _errs523 === errors;
}
else {
var valid84 = true;
}
if(valid84){
if(data.spend !== undefined){
let data225 = data.spend;
const _errs525 = errors;
if(errors === _errs525){
if(data225 && typeof data225 == "object" && !Array.isArray(data225)){
let missing40;
if(((((data225.input === undefined) && (missing40 = "input")) || ((data225.output === undefined) && (missing40 = "output"))) || ((data225.tokensReported === undefined) && (missing40 = "tokensReported"))) || ((data225.usdReported === undefined) && (missing40 = "usdReported"))){
const err435 = {};
if(vErrors === null){
vErrors = [err435];
}
else {
vErrors.push(err435);
}
errors++;
}
else {
if(data225.input !== undefined){
let data226 = data225.input;
const _errs527 = errors;
if(!((typeof data226 == "number") && (isFinite(data226)))){
const err436 = {};
if(vErrors === null){
vErrors = [err436];
}
else {
vErrors.push(err436);
}
errors++;
}
var valid85 = _errs527 === errors;
}
else {
var valid85 = true;
}
if(valid85){
if(data225.output !== undefined){
let data227 = data225.output;
const _errs529 = errors;
if(!((typeof data227 == "number") && (isFinite(data227)))){
const err437 = {};
if(vErrors === null){
vErrors = [err437];
}
else {
vErrors.push(err437);
}
errors++;
}
var valid85 = _errs529 === errors;
}
else {
var valid85 = true;
}
if(valid85){
if(data225.tokensReported !== undefined){
const _errs531 = errors;
if(typeof data225.tokensReported !== "boolean"){
const err438 = {};
if(vErrors === null){
vErrors = [err438];
}
else {
vErrors.push(err438);
}
errors++;
}
var valid85 = _errs531 === errors;
}
else {
var valid85 = true;
}
if(valid85){
if(data225.usd !== undefined){
let data229 = data225.usd;
const _errs533 = errors;
if(errors === _errs533){
if((typeof data229 == "number") && (isFinite(data229))){
if(data229 < 0 || isNaN(data229)){
const err439 = {};
if(vErrors === null){
vErrors = [err439];
}
else {
vErrors.push(err439);
}
errors++;
}
}
else {
const err440 = {};
if(vErrors === null){
vErrors = [err440];
}
else {
vErrors.push(err440);
}
errors++;
}
}
var valid85 = _errs533 === errors;
}
else {
var valid85 = true;
}
if(valid85){
if(data225.usdReported !== undefined){
const _errs535 = errors;
if(typeof data225.usdReported !== "boolean"){
const err441 = {};
if(vErrors === null){
vErrors = [err441];
}
else {
vErrors.push(err441);
}
errors++;
}
var valid85 = _errs535 === errors;
}
else {
var valid85 = true;
}
}
}
}
}
}
}
else {
const err442 = {};
if(vErrors === null){
vErrors = [err442];
}
else {
vErrors.push(err442);
}
errors++;
}
}
var valid84 = _errs525 === errors;
}
else {
var valid84 = true;
}
}
}
}
}
}
}
}
else {
const err443 = {};
if(vErrors === null){
vErrors = [err443];
}
else {
vErrors.push(err443);
}
errors++;
}
}
var _valid0 = _errs513 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 8];
}
else {
if(_valid0){
valid0 = true;
passing0 = 8;
}
const _errs537 = errors;
if(errors === _errs537){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing41;
if((((((data.v === undefined) && (missing41 = "v")) || ((data.at === undefined) && (missing41 = "at"))) || ((data.type === undefined) && (missing41 = "type"))) || ((data.unit === undefined) && (missing41 = "unit"))) || ((data.throttled === undefined) && (missing41 = "throttled"))){
const err444 = {};
if(vErrors === null){
vErrors = [err444];
}
else {
vErrors.push(err444);
}
errors++;
}
else {
if(data.v !== undefined){
let data231 = data.v;
const _errs539 = errors;
if(!((typeof data231 == "number") && (isFinite(data231)))){
const err445 = {};
if(vErrors === null){
vErrors = [err445];
}
else {
vErrors.push(err445);
}
errors++;
}
if(1 !== data231){
const err446 = {};
if(vErrors === null){
vErrors = [err446];
}
else {
vErrors.push(err446);
}
errors++;
}
var valid86 = _errs539 === errors;
}
else {
var valid86 = true;
}
if(valid86){
if(data.at !== undefined){
let data232 = data.at;
const _errs541 = errors;
if(!((typeof data232 == "number") && (isFinite(data232)))){
const err447 = {};
if(vErrors === null){
vErrors = [err447];
}
else {
vErrors.push(err447);
}
errors++;
}
var valid86 = _errs541 === errors;
}
else {
var valid86 = true;
}
if(valid86){
if(data.type !== undefined){
let data233 = data.type;
const _errs543 = errors;
if(typeof data233 !== "string"){
const err448 = {};
if(vErrors === null){
vErrors = [err448];
}
else {
vErrors.push(err448);
}
errors++;
}
if("requeued" !== data233){
const err449 = {};
if(vErrors === null){
vErrors = [err449];
}
else {
vErrors.push(err449);
}
errors++;
}
var valid86 = _errs543 === errors;
}
else {
var valid86 = true;
}
if(valid86){
if(data.unit !== undefined){
const _errs545 = errors;
if(typeof data.unit !== "string"){
const err450 = {};
if(vErrors === null){
vErrors = [err450];
}
else {
vErrors.push(err450);
}
errors++;
}
var valid86 = _errs545 === errors;
}
else {
var valid86 = true;
}
if(valid86){
if(data.throttled !== undefined){
const _errs547 = errors;
if(typeof data.throttled !== "boolean"){
const err451 = {};
if(vErrors === null){
vErrors = [err451];
}
else {
vErrors.push(err451);
}
errors++;
}
var valid86 = _errs547 === errors;
}
else {
var valid86 = true;
}
if(valid86){
if(data.spend !== undefined){
let data236 = data.spend;
const _errs549 = errors;
if(errors === _errs549){
if(data236 && typeof data236 == "object" && !Array.isArray(data236)){
let missing42;
if(((((data236.input === undefined) && (missing42 = "input")) || ((data236.output === undefined) && (missing42 = "output"))) || ((data236.tokensReported === undefined) && (missing42 = "tokensReported"))) || ((data236.usdReported === undefined) && (missing42 = "usdReported"))){
const err452 = {};
if(vErrors === null){
vErrors = [err452];
}
else {
vErrors.push(err452);
}
errors++;
}
else {
if(data236.input !== undefined){
let data237 = data236.input;
const _errs551 = errors;
if(!((typeof data237 == "number") && (isFinite(data237)))){
const err453 = {};
if(vErrors === null){
vErrors = [err453];
}
else {
vErrors.push(err453);
}
errors++;
}
var valid87 = _errs551 === errors;
}
else {
var valid87 = true;
}
if(valid87){
if(data236.output !== undefined){
let data238 = data236.output;
const _errs553 = errors;
if(!((typeof data238 == "number") && (isFinite(data238)))){
const err454 = {};
if(vErrors === null){
vErrors = [err454];
}
else {
vErrors.push(err454);
}
errors++;
}
var valid87 = _errs553 === errors;
}
else {
var valid87 = true;
}
if(valid87){
if(data236.tokensReported !== undefined){
const _errs555 = errors;
if(typeof data236.tokensReported !== "boolean"){
const err455 = {};
if(vErrors === null){
vErrors = [err455];
}
else {
vErrors.push(err455);
}
errors++;
}
var valid87 = _errs555 === errors;
}
else {
var valid87 = true;
}
if(valid87){
if(data236.usd !== undefined){
let data240 = data236.usd;
const _errs557 = errors;
if(errors === _errs557){
if((typeof data240 == "number") && (isFinite(data240))){
if(data240 < 0 || isNaN(data240)){
const err456 = {};
if(vErrors === null){
vErrors = [err456];
}
else {
vErrors.push(err456);
}
errors++;
}
}
else {
const err457 = {};
if(vErrors === null){
vErrors = [err457];
}
else {
vErrors.push(err457);
}
errors++;
}
}
var valid87 = _errs557 === errors;
}
else {
var valid87 = true;
}
if(valid87){
if(data236.usdReported !== undefined){
const _errs559 = errors;
if(typeof data236.usdReported !== "boolean"){
const err458 = {};
if(vErrors === null){
vErrors = [err458];
}
else {
vErrors.push(err458);
}
errors++;
}
var valid87 = _errs559 === errors;
}
else {
var valid87 = true;
}
}
}
}
}
}
}
else {
const err459 = {};
if(vErrors === null){
vErrors = [err459];
}
else {
vErrors.push(err459);
}
errors++;
}
}
var valid86 = _errs549 === errors;
}
else {
var valid86 = true;
}
}
}
}
}
}
}
}
else {
const err460 = {};
if(vErrors === null){
vErrors = [err460];
}
else {
vErrors.push(err460);
}
errors++;
}
}
var _valid0 = _errs537 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 9];
}
else {
if(_valid0){
valid0 = true;
passing0 = 9;
}
const _errs561 = errors;
if(errors === _errs561){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing43;
if(((((data.v === undefined) && (missing43 = "v")) || ((data.at === undefined) && (missing43 = "at"))) || ((data.type === undefined) && (missing43 = "type"))) || ((data.stop === undefined) && (missing43 = "stop"))){
const err461 = {};
if(vErrors === null){
vErrors = [err461];
}
else {
vErrors.push(err461);
}
errors++;
}
else {
if(data.v !== undefined){
let data242 = data.v;
const _errs563 = errors;
if(!((typeof data242 == "number") && (isFinite(data242)))){
const err462 = {};
if(vErrors === null){
vErrors = [err462];
}
else {
vErrors.push(err462);
}
errors++;
}
if(1 !== data242){
const err463 = {};
if(vErrors === null){
vErrors = [err463];
}
else {
vErrors.push(err463);
}
errors++;
}
var valid88 = _errs563 === errors;
}
else {
var valid88 = true;
}
if(valid88){
if(data.at !== undefined){
let data243 = data.at;
const _errs565 = errors;
if(!((typeof data243 == "number") && (isFinite(data243)))){
const err464 = {};
if(vErrors === null){
vErrors = [err464];
}
else {
vErrors.push(err464);
}
errors++;
}
var valid88 = _errs565 === errors;
}
else {
var valid88 = true;
}
if(valid88){
if(data.type !== undefined){
let data244 = data.type;
const _errs567 = errors;
if(typeof data244 !== "string"){
const err465 = {};
if(vErrors === null){
vErrors = [err465];
}
else {
vErrors.push(err465);
}
errors++;
}
if("stopped" !== data244){
const err466 = {};
if(vErrors === null){
vErrors = [err466];
}
else {
vErrors.push(err466);
}
errors++;
}
var valid88 = _errs567 === errors;
}
else {
var valid88 = true;
}
if(valid88){
if(data.stop !== undefined){
let data245 = data.stop;
const _errs569 = errors;
if(errors === _errs569){
if(data245 && typeof data245 == "object" && !Array.isArray(data245)){
let missing44;
if((data245.cause === undefined) && (missing44 = "cause")){
const err467 = {};
if(vErrors === null){
vErrors = [err467];
}
else {
vErrors.push(err467);
}
errors++;
}
else {
if(data245.cause !== undefined){
let data246 = data245.cause;
const _errs571 = errors;
if(typeof data246 !== "string"){
const err468 = {};
if(vErrors === null){
vErrors = [err468];
}
else {
vErrors.push(err468);
}
errors++;
}
if(!(((((((((data246 === "usage-limit") || (data246 === "rate-limit")) || (data246 === "unavailable")) || (data246 === "budget")) || (data246 === "interrupted")) || (data246 === "gate-red")) || (data246 === "too-costly")) || (data246 === "outage")) || (data246 === "sample"))){
const err469 = {};
if(vErrors === null){
vErrors = [err469];
}
else {
vErrors.push(err469);
}
errors++;
}
var valid89 = _errs571 === errors;
}
else {
var valid89 = true;
}
if(valid89){
if(data245.detail !== undefined){
const _errs573 = errors;
if(typeof data245.detail !== "string"){
const err470 = {};
if(vErrors === null){
vErrors = [err470];
}
else {
vErrors.push(err470);
}
errors++;
}
var valid89 = _errs573 === errors;
}
else {
var valid89 = true;
}
if(valid89){
if(data245.resetsAt !== undefined){
let data248 = data245.resetsAt;
const _errs575 = errors;
if(!((typeof data248 == "number") && (isFinite(data248)))){
const err471 = {};
if(vErrors === null){
vErrors = [err471];
}
else {
vErrors.push(err471);
}
errors++;
}
var valid89 = _errs575 === errors;
}
else {
var valid89 = true;
}
if(valid89){
if(data245.neededUsd !== undefined){
let data249 = data245.neededUsd;
const _errs577 = errors;
if(errors === _errs577){
if((typeof data249 == "number") && (isFinite(data249))){
if(data249 < 0 || isNaN(data249)){
const err472 = {};
if(vErrors === null){
vErrors = [err472];
}
else {
vErrors.push(err472);
}
errors++;
}
}
else {
const err473 = {};
if(vErrors === null){
vErrors = [err473];
}
else {
vErrors.push(err473);
}
errors++;
}
}
var valid89 = _errs577 === errors;
}
else {
var valid89 = true;
}
if(valid89){
if(data245.restUsd !== undefined){
let data250 = data245.restUsd;
const _errs579 = errors;
if(errors === _errs579){
if((typeof data250 == "number") && (isFinite(data250))){
if(data250 < 0 || isNaN(data250)){
const err474 = {};
if(vErrors === null){
vErrors = [err474];
}
else {
vErrors.push(err474);
}
errors++;
}
}
else {
const err475 = {};
if(vErrors === null){
vErrors = [err475];
}
else {
vErrors.push(err475);
}
errors++;
}
}
var valid89 = _errs579 === errors;
}
else {
var valid89 = true;
}
}
}
}
}
}
}
else {
const err476 = {};
if(vErrors === null){
vErrors = [err476];
}
else {
vErrors.push(err476);
}
errors++;
}
}
var valid88 = _errs569 === errors;
}
else {
var valid88 = true;
}
}
}
}
}
}
else {
const err477 = {};
if(vErrors === null){
vErrors = [err477];
}
else {
vErrors.push(err477);
}
errors++;
}
}
var _valid0 = _errs561 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 10];
}
else {
if(_valid0){
valid0 = true;
passing0 = 10;
}
const _errs581 = errors;
if(errors === _errs581){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing45;
if((((((data.v === undefined) && (missing45 = "v")) || ((data.at === undefined) && (missing45 = "at"))) || ((data.type === undefined) && (missing45 = "type"))) || ((data.when === undefined) && (missing45 = "when"))) || ((data.result === undefined) && (missing45 = "result"))){
const err478 = {};
if(vErrors === null){
vErrors = [err478];
}
else {
vErrors.push(err478);
}
errors++;
}
else {
if(data.v !== undefined){
let data251 = data.v;
const _errs583 = errors;
if(!((typeof data251 == "number") && (isFinite(data251)))){
const err479 = {};
if(vErrors === null){
vErrors = [err479];
}
else {
vErrors.push(err479);
}
errors++;
}
if(1 !== data251){
const err480 = {};
if(vErrors === null){
vErrors = [err480];
}
else {
vErrors.push(err480);
}
errors++;
}
var valid90 = _errs583 === errors;
}
else {
var valid90 = true;
}
if(valid90){
if(data.at !== undefined){
let data252 = data.at;
const _errs585 = errors;
if(!((typeof data252 == "number") && (isFinite(data252)))){
const err481 = {};
if(vErrors === null){
vErrors = [err481];
}
else {
vErrors.push(err481);
}
errors++;
}
var valid90 = _errs585 === errors;
}
else {
var valid90 = true;
}
if(valid90){
if(data.type !== undefined){
let data253 = data.type;
const _errs587 = errors;
if(typeof data253 !== "string"){
const err482 = {};
if(vErrors === null){
vErrors = [err482];
}
else {
vErrors.push(err482);
}
errors++;
}
if("gate" !== data253){
const err483 = {};
if(vErrors === null){
vErrors = [err483];
}
else {
vErrors.push(err483);
}
errors++;
}
var valid90 = _errs587 === errors;
}
else {
var valid90 = true;
}
if(valid90){
if(data.when !== undefined){
let data254 = data.when;
const _errs589 = errors;
if(typeof data254 !== "string"){
const err484 = {};
if(vErrors === null){
vErrors = [err484];
}
else {
vErrors.push(err484);
}
errors++;
}
if(!((((data254 === "before") || (data254 === "after")) || (data254 === "restored")) || (data254 === "trial"))){
const err485 = {};
if(vErrors === null){
vErrors = [err485];
}
else {
vErrors.push(err485);
}
errors++;
}
var valid90 = _errs589 === errors;
}
else {
var valid90 = true;
}
if(valid90){
if(data.result !== undefined){
let data255 = data.result;
const _errs591 = errors;
if(errors === _errs591){
if(data255 && typeof data255 == "object" && !Array.isArray(data255)){
let missing46;
if(((((data255.command === undefined) && (missing46 = "command")) || ((data255.status === undefined) && (missing46 = "status"))) || ((data255.exitCode === undefined) && (missing46 = "exitCode"))) || ((data255.output === undefined) && (missing46 = "output"))){
const err486 = {};
if(vErrors === null){
vErrors = [err486];
}
else {
vErrors.push(err486);
}
errors++;
}
else {
if(data255.command !== undefined){
const _errs593 = errors;
if(typeof data255.command !== "string"){
const err487 = {};
if(vErrors === null){
vErrors = [err487];
}
else {
vErrors.push(err487);
}
errors++;
}
var valid91 = _errs593 === errors;
}
else {
var valid91 = true;
}
if(valid91){
if(data255.status !== undefined){
let data257 = data255.status;
const _errs595 = errors;
if(typeof data257 !== "string"){
const err488 = {};
if(vErrors === null){
vErrors = [err488];
}
else {
vErrors.push(err488);
}
errors++;
}
if(!((((data257 === "green") || (data257 === "red")) || (data257 === "timeout")) || (data257 === "no-worse"))){
const err489 = {};
if(vErrors === null){
vErrors = [err489];
}
else {
vErrors.push(err489);
}
errors++;
}
var valid91 = _errs595 === errors;
}
else {
var valid91 = true;
}
if(valid91){
if(data255.exitCode !== undefined){
let data258 = data255.exitCode;
const _errs597 = errors;
const _errs598 = errors;
let valid92 = false;
const _errs599 = errors;
if(!(((typeof data258 == "number") && (!(data258 % 1) && !isNaN(data258))) && (isFinite(data258)))){
const err490 = {};
if(vErrors === null){
vErrors = [err490];
}
else {
vErrors.push(err490);
}
errors++;
}
if(errors === _errs599){
if((typeof data258 == "number") && (isFinite(data258))){
if(data258 > 9007199254740991 || isNaN(data258)){
const err491 = {};
if(vErrors === null){
vErrors = [err491];
}
else {
vErrors.push(err491);
}
errors++;
}
else {
if(data258 < -9007199254740991 || isNaN(data258)){
const err492 = {};
if(vErrors === null){
vErrors = [err492];
}
else {
vErrors.push(err492);
}
errors++;
}
}
}
}
var _valid13 = _errs599 === errors;
valid92 = valid92 || _valid13;
if(!valid92){
const _errs601 = errors;
if(data258 !== null){
const err493 = {};
if(vErrors === null){
vErrors = [err493];
}
else {
vErrors.push(err493);
}
errors++;
}
var _valid13 = _errs601 === errors;
valid92 = valid92 || _valid13;
}
if(!valid92){
const err494 = {};
if(vErrors === null){
vErrors = [err494];
}
else {
vErrors.push(err494);
}
errors++;
}
else {
errors = _errs598;
if(vErrors !== null){
if(_errs598){
vErrors.length = _errs598;
}
else {
vErrors = null;
}
}
}
var valid91 = _errs597 === errors;
}
else {
var valid91 = true;
}
if(valid91){
if(data255.output !== undefined){
const _errs603 = errors;
if(typeof data255.output !== "string"){
const err495 = {};
if(vErrors === null){
vErrors = [err495];
}
else {
vErrors.push(err495);
}
errors++;
}
var valid91 = _errs603 === errors;
}
else {
var valid91 = true;
}
if(valid91){
if(data255.ms !== undefined){
let data260 = data255.ms;
const _errs605 = errors;
if(!(((typeof data260 == "number") && (!(data260 % 1) && !isNaN(data260))) && (isFinite(data260)))){
const err496 = {};
if(vErrors === null){
vErrors = [err496];
}
else {
vErrors.push(err496);
}
errors++;
}
if(errors === _errs605){
if((typeof data260 == "number") && (isFinite(data260))){
if(data260 > 9007199254740991 || isNaN(data260)){
const err497 = {};
if(vErrors === null){
vErrors = [err497];
}
else {
vErrors.push(err497);
}
errors++;
}
else {
if(data260 < 0 || isNaN(data260)){
const err498 = {};
if(vErrors === null){
vErrors = [err498];
}
else {
vErrors.push(err498);
}
errors++;
}
}
}
}
var valid91 = _errs605 === errors;
}
else {
var valid91 = true;
}
if(valid91){
if(data255.whole !== undefined){
let data261 = data255.whole;
const _errs607 = errors;
const _errs608 = errors;
let valid93 = false;
const _errs609 = errors;
if(errors === _errs609){
if(Array.isArray(data261)){
if(data261.length > 3){
const err499 = {};
if(vErrors === null){
vErrors = [err499];
}
else {
vErrors.push(err499);
}
errors++;
}
else {
if(data261.length < 3){
const err500 = {};
if(vErrors === null){
vErrors = [err500];
}
else {
vErrors.push(err500);
}
errors++;
}
else {
const len28 = data261.length;
if(!(len28 <= 3)){
const err501 = {};
if(vErrors === null){
vErrors = [err501];
}
else {
vErrors.push(err501);
}
errors++;
}
else {
const len29 = data261.length;
if(len29 > 0){
let data262 = data261[0];
const _errs611 = errors;
if(!(((typeof data262 == "number") && (!(data262 % 1) && !isNaN(data262))) && (isFinite(data262)))){
const err502 = {};
if(vErrors === null){
vErrors = [err502];
}
else {
vErrors.push(err502);
}
errors++;
}
if(errors === _errs611){
if((typeof data262 == "number") && (isFinite(data262))){
if(data262 > 9007199254740991 || isNaN(data262)){
const err503 = {};
if(vErrors === null){
vErrors = [err503];
}
else {
vErrors.push(err503);
}
errors++;
}
else {
if(data262 < 0 || isNaN(data262)){
const err504 = {};
if(vErrors === null){
vErrors = [err504];
}
else {
vErrors.push(err504);
}
errors++;
}
}
}
}
var valid94 = _errs611 === errors;
}
if(valid94){
if(len29 > 1){
let data263 = data261[1];
const _errs613 = errors;
if(!(((typeof data263 == "number") && (!(data263 % 1) && !isNaN(data263))) && (isFinite(data263)))){
const err505 = {};
if(vErrors === null){
vErrors = [err505];
}
else {
vErrors.push(err505);
}
errors++;
}
if(errors === _errs613){
if((typeof data263 == "number") && (isFinite(data263))){
if(data263 > 9007199254740991 || isNaN(data263)){
const err506 = {};
if(vErrors === null){
vErrors = [err506];
}
else {
vErrors.push(err506);
}
errors++;
}
else {
if(data263 < 0 || isNaN(data263)){
const err507 = {};
if(vErrors === null){
vErrors = [err507];
}
else {
vErrors.push(err507);
}
errors++;
}
}
}
}
var valid94 = _errs613 === errors;
}
if(valid94){
if(len29 > 2){
let data264 = data261[2];
const _errs615 = errors;
if(!(((typeof data264 == "number") && (!(data264 % 1) && !isNaN(data264))) && (isFinite(data264)))){
const err508 = {};
if(vErrors === null){
vErrors = [err508];
}
else {
vErrors.push(err508);
}
errors++;
}
if(errors === _errs615){
if((typeof data264 == "number") && (isFinite(data264))){
if(data264 > 9007199254740991 || isNaN(data264)){
const err509 = {};
if(vErrors === null){
vErrors = [err509];
}
else {
vErrors.push(err509);
}
errors++;
}
else {
if(data264 < 0 || isNaN(data264)){
const err510 = {};
if(vErrors === null){
vErrors = [err510];
}
else {
vErrors.push(err510);
}
errors++;
}
}
}
}
var valid94 = _errs615 === errors;
}
}
}
}
}
}
}
else {
const err511 = {};
if(vErrors === null){
vErrors = [err511];
}
else {
vErrors.push(err511);
}
errors++;
}
}
var _valid14 = _errs609 === errors;
valid93 = valid93 || _valid14;
if(!valid93){
const _errs617 = errors;
if(errors === _errs617){
if(Array.isArray(data261)){
if(data261.length > 2){
const err512 = {};
if(vErrors === null){
vErrors = [err512];
}
else {
vErrors.push(err512);
}
errors++;
}
else {
if(data261.length < 2){
const err513 = {};
if(vErrors === null){
vErrors = [err513];
}
else {
vErrors.push(err513);
}
errors++;
}
else {
const len30 = data261.length;
if(!(len30 <= 2)){
const err514 = {};
if(vErrors === null){
vErrors = [err514];
}
else {
vErrors.push(err514);
}
errors++;
}
else {
const len31 = data261.length;
if(len31 > 0){
let data265 = data261[0];
const _errs619 = errors;
if(!(((typeof data265 == "number") && (!(data265 % 1) && !isNaN(data265))) && (isFinite(data265)))){
const err515 = {};
if(vErrors === null){
vErrors = [err515];
}
else {
vErrors.push(err515);
}
errors++;
}
if(errors === _errs619){
if((typeof data265 == "number") && (isFinite(data265))){
if(data265 > 9007199254740991 || isNaN(data265)){
const err516 = {};
if(vErrors === null){
vErrors = [err516];
}
else {
vErrors.push(err516);
}
errors++;
}
else {
if(data265 < 0 || isNaN(data265)){
const err517 = {};
if(vErrors === null){
vErrors = [err517];
}
else {
vErrors.push(err517);
}
errors++;
}
}
}
}
var valid95 = _errs619 === errors;
}
if(valid95){
if(len31 > 1){
let data266 = data261[1];
const _errs621 = errors;
if(!(((typeof data266 == "number") && (!(data266 % 1) && !isNaN(data266))) && (isFinite(data266)))){
const err518 = {};
if(vErrors === null){
vErrors = [err518];
}
else {
vErrors.push(err518);
}
errors++;
}
if(errors === _errs621){
if((typeof data266 == "number") && (isFinite(data266))){
if(data266 > 9007199254740991 || isNaN(data266)){
const err519 = {};
if(vErrors === null){
vErrors = [err519];
}
else {
vErrors.push(err519);
}
errors++;
}
else {
if(data266 < 0 || isNaN(data266)){
const err520 = {};
if(vErrors === null){
vErrors = [err520];
}
else {
vErrors.push(err520);
}
errors++;
}
}
}
}
var valid95 = _errs621 === errors;
}
}
}
}
}
}
else {
const err521 = {};
if(vErrors === null){
vErrors = [err521];
}
else {
vErrors.push(err521);
}
errors++;
}
}
var _valid14 = _errs617 === errors;
valid93 = valid93 || _valid14;
}
if(!valid93){
const err522 = {};
if(vErrors === null){
vErrors = [err522];
}
else {
vErrors.push(err522);
}
errors++;
}
else {
errors = _errs608;
if(vErrors !== null){
if(_errs608){
vErrors.length = _errs608;
}
else {
vErrors = null;
}
}
}
var valid91 = _errs607 === errors;
}
else {
var valid91 = true;
}
if(valid91){
if(data255.chain !== undefined){
const _errs623 = errors;
if(typeof data255.chain !== "string"){
const err523 = {};
if(vErrors === null){
vErrors = [err523];
}
else {
vErrors.push(err523);
}
errors++;
}
var valid91 = _errs623 === errors;
}
else {
var valid91 = true;
}
}
}
}
}
}
}
}
}
else {
const err524 = {};
if(vErrors === null){
vErrors = [err524];
}
else {
vErrors.push(err524);
}
errors++;
}
}
var valid90 = _errs591 === errors;
}
else {
var valid90 = true;
}
}
}
}
}
}
}
else {
const err525 = {};
if(vErrors === null){
vErrors = [err525];
}
else {
vErrors.push(err525);
}
errors++;
}
}
var _valid0 = _errs581 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 11];
}
else {
if(_valid0){
valid0 = true;
passing0 = 11;
}
const _errs625 = errors;
if(errors === _errs625){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing47;
if((((((((data.v === undefined) && (missing47 = "v")) || ((data.at === undefined) && (missing47 = "at"))) || ((data.type === undefined) && (missing47 = "type"))) || ((data.writes === undefined) && (missing47 = "writes"))) || ((data.folders === undefined) && (missing47 = "folders"))) || ((data.flagged === undefined) && (missing47 = "flagged"))) || ((data.violations === undefined) && (missing47 = "violations"))){
const err526 = {};
if(vErrors === null){
vErrors = [err526];
}
else {
vErrors.push(err526);
}
errors++;
}
else {
if(data.v !== undefined){
let data268 = data.v;
const _errs627 = errors;
if(!((typeof data268 == "number") && (isFinite(data268)))){
const err527 = {};
if(vErrors === null){
vErrors = [err527];
}
else {
vErrors.push(err527);
}
errors++;
}
if(1 !== data268){
const err528 = {};
if(vErrors === null){
vErrors = [err528];
}
else {
vErrors.push(err528);
}
errors++;
}
var valid96 = _errs627 === errors;
}
else {
var valid96 = true;
}
if(valid96){
if(data.at !== undefined){
let data269 = data.at;
const _errs629 = errors;
if(!((typeof data269 == "number") && (isFinite(data269)))){
const err529 = {};
if(vErrors === null){
vErrors = [err529];
}
else {
vErrors.push(err529);
}
errors++;
}
var valid96 = _errs629 === errors;
}
else {
var valid96 = true;
}
if(valid96){
if(data.type !== undefined){
let data270 = data.type;
const _errs631 = errors;
if(typeof data270 !== "string"){
const err530 = {};
if(vErrors === null){
vErrors = [err530];
}
else {
vErrors.push(err530);
}
errors++;
}
if("applying" !== data270){
const err531 = {};
if(vErrors === null){
vErrors = [err531];
}
else {
vErrors.push(err531);
}
errors++;
}
var valid96 = _errs631 === errors;
}
else {
var valid96 = true;
}
if(valid96){
if(data.gate !== undefined){
const _errs633 = errors;
if(typeof data.gate !== "string"){
const err532 = {};
if(vErrors === null){
vErrors = [err532];
}
else {
vErrors.push(err532);
}
errors++;
}
var valid96 = _errs633 === errors;
}
else {
var valid96 = true;
}
if(valid96){
if(data.check !== undefined){
const _errs635 = errors;
if(typeof data.check !== "string"){
const err533 = {};
if(vErrors === null){
vErrors = [err533];
}
else {
vErrors.push(err533);
}
errors++;
}
var valid96 = _errs635 === errors;
}
else {
var valid96 = true;
}
if(valid96){
if(data.format !== undefined){
const _errs637 = errors;
if(typeof data.format !== "string"){
const err534 = {};
if(vErrors === null){
vErrors = [err534];
}
else {
vErrors.push(err534);
}
errors++;
}
var valid96 = _errs637 === errors;
}
else {
var valid96 = true;
}
if(valid96){
if(data.excepted !== undefined){
let data274 = data.excepted;
const _errs639 = errors;
if(errors === _errs639){
if(Array.isArray(data274)){
var valid97 = true;
const len32 = data274.length;
for(let i24=0; i24<len32; i24++){
const _errs641 = errors;
if(typeof data274[i24] !== "string"){
const err535 = {};
if(vErrors === null){
vErrors = [err535];
}
else {
vErrors.push(err535);
}
errors++;
}
var valid97 = _errs641 === errors;
if(!valid97){
break;
}
}
}
else {
const err536 = {};
if(vErrors === null){
vErrors = [err536];
}
else {
vErrors.push(err536);
}
errors++;
}
}
var valid96 = _errs639 === errors;
}
else {
var valid96 = true;
}
if(valid96){
if(data.held !== undefined){
let data276 = data.held;
const _errs643 = errors;
if(errors === _errs643){
if(Array.isArray(data276)){
var valid98 = true;
const len33 = data276.length;
for(let i25=0; i25<len33; i25++){
let data277 = data276[i25];
const _errs645 = errors;
if(errors === _errs645){
if(data277 && typeof data277 == "object" && !Array.isArray(data277)){
let missing48;
if(((data277.file === undefined) && (missing48 = "file")) || ((data277.reason === undefined) && (missing48 = "reason"))){
const err537 = {};
if(vErrors === null){
vErrors = [err537];
}
else {
vErrors.push(err537);
}
errors++;
}
else {
if(data277.file !== undefined){
const _errs647 = errors;
if(typeof data277.file !== "string"){
const err538 = {};
if(vErrors === null){
vErrors = [err538];
}
else {
vErrors.push(err538);
}
errors++;
}
var valid99 = _errs647 === errors;
}
else {
var valid99 = true;
}
if(valid99){
if(data277.reason !== undefined){
const _errs649 = errors;
if(typeof data277.reason !== "string"){
const err539 = {};
if(vErrors === null){
vErrors = [err539];
}
else {
vErrors.push(err539);
}
errors++;
}
var valid99 = _errs649 === errors;
}
else {
var valid99 = true;
}
}
}
}
else {
const err540 = {};
if(vErrors === null){
vErrors = [err540];
}
else {
vErrors.push(err540);
}
errors++;
}
}
var valid98 = _errs645 === errors;
if(!valid98){
break;
}
}
}
else {
const err541 = {};
if(vErrors === null){
vErrors = [err541];
}
else {
vErrors.push(err541);
}
errors++;
}
}
var valid96 = _errs643 === errors;
}
else {
var valid96 = true;
}
if(valid96){
if(data.partial !== undefined){
const _errs651 = errors;
if(typeof data.partial !== "boolean"){
const err542 = {};
if(vErrors === null){
vErrors = [err542];
}
else {
vErrors.push(err542);
}
errors++;
}
var valid96 = _errs651 === errors;
}
else {
var valid96 = true;
}
if(valid96){
if(data.trial !== undefined){
const _errs653 = errors;
if(typeof data.trial !== "boolean"){
const err543 = {};
if(vErrors === null){
vErrors = [err543];
}
else {
vErrors.push(err543);
}
errors++;
}
var valid96 = _errs653 === errors;
}
else {
var valid96 = true;
}
if(valid96){
if(data.head !== undefined){
const _errs655 = errors;
if(typeof data.head !== "string"){
const err544 = {};
if(vErrors === null){
vErrors = [err544];
}
else {
vErrors.push(err544);
}
errors++;
}
var valid96 = _errs655 === errors;
}
else {
var valid96 = true;
}
if(valid96){
if(data.writes !== undefined){
let data283 = data.writes;
const _errs657 = errors;
if(errors === _errs657){
if(Array.isArray(data283)){
var valid100 = true;
const len34 = data283.length;
for(let i26=0; i26<len34; i26++){
let data284 = data283[i26];
const _errs659 = errors;
if(errors === _errs659){
if(data284 && typeof data284 == "object" && !Array.isArray(data284)){
let missing49;
if((((data284.file === undefined) && (missing49 = "file")) || ((data284.before === undefined) && (missing49 = "before"))) || ((data284.after === undefined) && (missing49 = "after"))){
const err545 = {};
if(vErrors === null){
vErrors = [err545];
}
else {
vErrors.push(err545);
}
errors++;
}
else {
if(data284.file !== undefined){
const _errs661 = errors;
if(typeof data284.file !== "string"){
const err546 = {};
if(vErrors === null){
vErrors = [err546];
}
else {
vErrors.push(err546);
}
errors++;
}
var valid101 = _errs661 === errors;
}
else {
var valid101 = true;
}
if(valid101){
if(data284.before !== undefined){
let data286 = data284.before;
const _errs663 = errors;
const _errs664 = errors;
let valid102 = false;
const _errs665 = errors;
const _errs666 = errors;
let valid103 = false;
const _errs667 = errors;
if(errors === _errs667){
if(Array.isArray(data286)){
if(data286.length > 3){
const err547 = {};
if(vErrors === null){
vErrors = [err547];
}
else {
vErrors.push(err547);
}
errors++;
}
else {
if(data286.length < 3){
const err548 = {};
if(vErrors === null){
vErrors = [err548];
}
else {
vErrors.push(err548);
}
errors++;
}
else {
const len35 = data286.length;
if(!(len35 <= 3)){
const err549 = {};
if(vErrors === null){
vErrors = [err549];
}
else {
vErrors.push(err549);
}
errors++;
}
else {
const len36 = data286.length;
if(len36 > 0){
let data287 = data286[0];
const _errs669 = errors;
if(!(((typeof data287 == "number") && (!(data287 % 1) && !isNaN(data287))) && (isFinite(data287)))){
const err550 = {};
if(vErrors === null){
vErrors = [err550];
}
else {
vErrors.push(err550);
}
errors++;
}
if(errors === _errs669){
if((typeof data287 == "number") && (isFinite(data287))){
if(data287 > 9007199254740991 || isNaN(data287)){
const err551 = {};
if(vErrors === null){
vErrors = [err551];
}
else {
vErrors.push(err551);
}
errors++;
}
else {
if(data287 < 0 || isNaN(data287)){
const err552 = {};
if(vErrors === null){
vErrors = [err552];
}
else {
vErrors.push(err552);
}
errors++;
}
}
}
}
var valid104 = _errs669 === errors;
}
if(valid104){
if(len36 > 1){
let data288 = data286[1];
const _errs671 = errors;
if(!(((typeof data288 == "number") && (!(data288 % 1) && !isNaN(data288))) && (isFinite(data288)))){
const err553 = {};
if(vErrors === null){
vErrors = [err553];
}
else {
vErrors.push(err553);
}
errors++;
}
if(errors === _errs671){
if((typeof data288 == "number") && (isFinite(data288))){
if(data288 > 9007199254740991 || isNaN(data288)){
const err554 = {};
if(vErrors === null){
vErrors = [err554];
}
else {
vErrors.push(err554);
}
errors++;
}
else {
if(data288 < 0 || isNaN(data288)){
const err555 = {};
if(vErrors === null){
vErrors = [err555];
}
else {
vErrors.push(err555);
}
errors++;
}
}
}
}
var valid104 = _errs671 === errors;
}
if(valid104){
if(len36 > 2){
let data289 = data286[2];
const _errs673 = errors;
if(!(((typeof data289 == "number") && (!(data289 % 1) && !isNaN(data289))) && (isFinite(data289)))){
const err556 = {};
if(vErrors === null){
vErrors = [err556];
}
else {
vErrors.push(err556);
}
errors++;
}
if(errors === _errs673){
if((typeof data289 == "number") && (isFinite(data289))){
if(data289 > 9007199254740991 || isNaN(data289)){
const err557 = {};
if(vErrors === null){
vErrors = [err557];
}
else {
vErrors.push(err557);
}
errors++;
}
else {
if(data289 < 0 || isNaN(data289)){
const err558 = {};
if(vErrors === null){
vErrors = [err558];
}
else {
vErrors.push(err558);
}
errors++;
}
}
}
}
var valid104 = _errs673 === errors;
}
}
}
}
}
}
}
else {
const err559 = {};
if(vErrors === null){
vErrors = [err559];
}
else {
vErrors.push(err559);
}
errors++;
}
}
var _valid16 = _errs667 === errors;
valid103 = valid103 || _valid16;
if(!valid103){
const _errs675 = errors;
if(errors === _errs675){
if(Array.isArray(data286)){
if(data286.length > 2){
const err560 = {};
if(vErrors === null){
vErrors = [err560];
}
else {
vErrors.push(err560);
}
errors++;
}
else {
if(data286.length < 2){
const err561 = {};
if(vErrors === null){
vErrors = [err561];
}
else {
vErrors.push(err561);
}
errors++;
}
else {
const len37 = data286.length;
if(!(len37 <= 2)){
const err562 = {};
if(vErrors === null){
vErrors = [err562];
}
else {
vErrors.push(err562);
}
errors++;
}
else {
const len38 = data286.length;
if(len38 > 0){
let data290 = data286[0];
const _errs677 = errors;
if(!(((typeof data290 == "number") && (!(data290 % 1) && !isNaN(data290))) && (isFinite(data290)))){
const err563 = {};
if(vErrors === null){
vErrors = [err563];
}
else {
vErrors.push(err563);
}
errors++;
}
if(errors === _errs677){
if((typeof data290 == "number") && (isFinite(data290))){
if(data290 > 9007199254740991 || isNaN(data290)){
const err564 = {};
if(vErrors === null){
vErrors = [err564];
}
else {
vErrors.push(err564);
}
errors++;
}
else {
if(data290 < 0 || isNaN(data290)){
const err565 = {};
if(vErrors === null){
vErrors = [err565];
}
else {
vErrors.push(err565);
}
errors++;
}
}
}
}
var valid105 = _errs677 === errors;
}
if(valid105){
if(len38 > 1){
let data291 = data286[1];
const _errs679 = errors;
if(!(((typeof data291 == "number") && (!(data291 % 1) && !isNaN(data291))) && (isFinite(data291)))){
const err566 = {};
if(vErrors === null){
vErrors = [err566];
}
else {
vErrors.push(err566);
}
errors++;
}
if(errors === _errs679){
if((typeof data291 == "number") && (isFinite(data291))){
if(data291 > 9007199254740991 || isNaN(data291)){
const err567 = {};
if(vErrors === null){
vErrors = [err567];
}
else {
vErrors.push(err567);
}
errors++;
}
else {
if(data291 < 0 || isNaN(data291)){
const err568 = {};
if(vErrors === null){
vErrors = [err568];
}
else {
vErrors.push(err568);
}
errors++;
}
}
}
}
var valid105 = _errs679 === errors;
}
}
}
}
}
}
else {
const err569 = {};
if(vErrors === null){
vErrors = [err569];
}
else {
vErrors.push(err569);
}
errors++;
}
}
var _valid16 = _errs675 === errors;
valid103 = valid103 || _valid16;
}
if(!valid103){
const err570 = {};
if(vErrors === null){
vErrors = [err570];
}
else {
vErrors.push(err570);
}
errors++;
}
else {
errors = _errs666;
if(vErrors !== null){
if(_errs666){
vErrors.length = _errs666;
}
else {
vErrors = null;
}
}
}
var _valid15 = _errs665 === errors;
valid102 = valid102 || _valid15;
if(!valid102){
const _errs681 = errors;
if(data286 !== null){
const err571 = {};
if(vErrors === null){
vErrors = [err571];
}
else {
vErrors.push(err571);
}
errors++;
}
var _valid15 = _errs681 === errors;
valid102 = valid102 || _valid15;
}
if(!valid102){
const err572 = {};
if(vErrors === null){
vErrors = [err572];
}
else {
vErrors.push(err572);
}
errors++;
}
else {
errors = _errs664;
if(vErrors !== null){
if(_errs664){
vErrors.length = _errs664;
}
else {
vErrors = null;
}
}
}
var valid101 = _errs663 === errors;
}
else {
var valid101 = true;
}
if(valid101){
if(data284.after !== undefined){
let data292 = data284.after;
const _errs683 = errors;
const _errs684 = errors;
let valid106 = false;
const _errs685 = errors;
const _errs686 = errors;
let valid107 = false;
const _errs687 = errors;
if(errors === _errs687){
if(Array.isArray(data292)){
if(data292.length > 3){
const err573 = {};
if(vErrors === null){
vErrors = [err573];
}
else {
vErrors.push(err573);
}
errors++;
}
else {
if(data292.length < 3){
const err574 = {};
if(vErrors === null){
vErrors = [err574];
}
else {
vErrors.push(err574);
}
errors++;
}
else {
const len39 = data292.length;
if(!(len39 <= 3)){
const err575 = {};
if(vErrors === null){
vErrors = [err575];
}
else {
vErrors.push(err575);
}
errors++;
}
else {
const len40 = data292.length;
if(len40 > 0){
let data293 = data292[0];
const _errs689 = errors;
if(!(((typeof data293 == "number") && (!(data293 % 1) && !isNaN(data293))) && (isFinite(data293)))){
const err576 = {};
if(vErrors === null){
vErrors = [err576];
}
else {
vErrors.push(err576);
}
errors++;
}
if(errors === _errs689){
if((typeof data293 == "number") && (isFinite(data293))){
if(data293 > 9007199254740991 || isNaN(data293)){
const err577 = {};
if(vErrors === null){
vErrors = [err577];
}
else {
vErrors.push(err577);
}
errors++;
}
else {
if(data293 < 0 || isNaN(data293)){
const err578 = {};
if(vErrors === null){
vErrors = [err578];
}
else {
vErrors.push(err578);
}
errors++;
}
}
}
}
var valid108 = _errs689 === errors;
}
if(valid108){
if(len40 > 1){
let data294 = data292[1];
const _errs691 = errors;
if(!(((typeof data294 == "number") && (!(data294 % 1) && !isNaN(data294))) && (isFinite(data294)))){
const err579 = {};
if(vErrors === null){
vErrors = [err579];
}
else {
vErrors.push(err579);
}
errors++;
}
if(errors === _errs691){
if((typeof data294 == "number") && (isFinite(data294))){
if(data294 > 9007199254740991 || isNaN(data294)){
const err580 = {};
if(vErrors === null){
vErrors = [err580];
}
else {
vErrors.push(err580);
}
errors++;
}
else {
if(data294 < 0 || isNaN(data294)){
const err581 = {};
if(vErrors === null){
vErrors = [err581];
}
else {
vErrors.push(err581);
}
errors++;
}
}
}
}
var valid108 = _errs691 === errors;
}
if(valid108){
if(len40 > 2){
let data295 = data292[2];
const _errs693 = errors;
if(!(((typeof data295 == "number") && (!(data295 % 1) && !isNaN(data295))) && (isFinite(data295)))){
const err582 = {};
if(vErrors === null){
vErrors = [err582];
}
else {
vErrors.push(err582);
}
errors++;
}
if(errors === _errs693){
if((typeof data295 == "number") && (isFinite(data295))){
if(data295 > 9007199254740991 || isNaN(data295)){
const err583 = {};
if(vErrors === null){
vErrors = [err583];
}
else {
vErrors.push(err583);
}
errors++;
}
else {
if(data295 < 0 || isNaN(data295)){
const err584 = {};
if(vErrors === null){
vErrors = [err584];
}
else {
vErrors.push(err584);
}
errors++;
}
}
}
}
var valid108 = _errs693 === errors;
}
}
}
}
}
}
}
else {
const err585 = {};
if(vErrors === null){
vErrors = [err585];
}
else {
vErrors.push(err585);
}
errors++;
}
}
var _valid18 = _errs687 === errors;
valid107 = valid107 || _valid18;
if(!valid107){
const _errs695 = errors;
if(errors === _errs695){
if(Array.isArray(data292)){
if(data292.length > 2){
const err586 = {};
if(vErrors === null){
vErrors = [err586];
}
else {
vErrors.push(err586);
}
errors++;
}
else {
if(data292.length < 2){
const err587 = {};
if(vErrors === null){
vErrors = [err587];
}
else {
vErrors.push(err587);
}
errors++;
}
else {
const len41 = data292.length;
if(!(len41 <= 2)){
const err588 = {};
if(vErrors === null){
vErrors = [err588];
}
else {
vErrors.push(err588);
}
errors++;
}
else {
const len42 = data292.length;
if(len42 > 0){
let data296 = data292[0];
const _errs697 = errors;
if(!(((typeof data296 == "number") && (!(data296 % 1) && !isNaN(data296))) && (isFinite(data296)))){
const err589 = {};
if(vErrors === null){
vErrors = [err589];
}
else {
vErrors.push(err589);
}
errors++;
}
if(errors === _errs697){
if((typeof data296 == "number") && (isFinite(data296))){
if(data296 > 9007199254740991 || isNaN(data296)){
const err590 = {};
if(vErrors === null){
vErrors = [err590];
}
else {
vErrors.push(err590);
}
errors++;
}
else {
if(data296 < 0 || isNaN(data296)){
const err591 = {};
if(vErrors === null){
vErrors = [err591];
}
else {
vErrors.push(err591);
}
errors++;
}
}
}
}
var valid109 = _errs697 === errors;
}
if(valid109){
if(len42 > 1){
let data297 = data292[1];
const _errs699 = errors;
if(!(((typeof data297 == "number") && (!(data297 % 1) && !isNaN(data297))) && (isFinite(data297)))){
const err592 = {};
if(vErrors === null){
vErrors = [err592];
}
else {
vErrors.push(err592);
}
errors++;
}
if(errors === _errs699){
if((typeof data297 == "number") && (isFinite(data297))){
if(data297 > 9007199254740991 || isNaN(data297)){
const err593 = {};
if(vErrors === null){
vErrors = [err593];
}
else {
vErrors.push(err593);
}
errors++;
}
else {
if(data297 < 0 || isNaN(data297)){
const err594 = {};
if(vErrors === null){
vErrors = [err594];
}
else {
vErrors.push(err594);
}
errors++;
}
}
}
}
var valid109 = _errs699 === errors;
}
}
}
}
}
}
else {
const err595 = {};
if(vErrors === null){
vErrors = [err595];
}
else {
vErrors.push(err595);
}
errors++;
}
}
var _valid18 = _errs695 === errors;
valid107 = valid107 || _valid18;
}
if(!valid107){
const err596 = {};
if(vErrors === null){
vErrors = [err596];
}
else {
vErrors.push(err596);
}
errors++;
}
else {
errors = _errs686;
if(vErrors !== null){
if(_errs686){
vErrors.length = _errs686;
}
else {
vErrors = null;
}
}
}
var _valid17 = _errs685 === errors;
valid106 = valid106 || _valid17;
if(!valid106){
const _errs701 = errors;
if(data292 !== null){
const err597 = {};
if(vErrors === null){
vErrors = [err597];
}
else {
vErrors.push(err597);
}
errors++;
}
var _valid17 = _errs701 === errors;
valid106 = valid106 || _valid17;
}
if(!valid106){
const err598 = {};
if(vErrors === null){
vErrors = [err598];
}
else {
vErrors.push(err598);
}
errors++;
}
else {
errors = _errs684;
if(vErrors !== null){
if(_errs684){
vErrors.length = _errs684;
}
else {
vErrors = null;
}
}
}
var valid101 = _errs683 === errors;
}
else {
var valid101 = true;
}
if(valid101){
if(data284.of !== undefined){
const _errs703 = errors;
if(typeof data284.of !== "string"){
const err599 = {};
if(vErrors === null){
vErrors = [err599];
}
else {
vErrors.push(err599);
}
errors++;
}
var valid101 = _errs703 === errors;
}
else {
var valid101 = true;
}
if(valid101){
if(data284.mode !== undefined){
let data299 = data284.mode;
const _errs705 = errors;
if(!(((typeof data299 == "number") && (!(data299 % 1) && !isNaN(data299))) && (isFinite(data299)))){
const err600 = {};
if(vErrors === null){
vErrors = [err600];
}
else {
vErrors.push(err600);
}
errors++;
}
if(errors === _errs705){
if((typeof data299 == "number") && (isFinite(data299))){
if(data299 > 9007199254740991 || isNaN(data299)){
const err601 = {};
if(vErrors === null){
vErrors = [err601];
}
else {
vErrors.push(err601);
}
errors++;
}
else {
if(data299 < 0 || isNaN(data299)){
const err602 = {};
if(vErrors === null){
vErrors = [err602];
}
else {
vErrors.push(err602);
}
errors++;
}
}
}
}
var valid101 = _errs705 === errors;
}
else {
var valid101 = true;
}
if(valid101){
if(data284.formatted !== undefined){
const _errs707 = errors;
if(typeof data284.formatted !== "boolean"){
const err603 = {};
if(vErrors === null){
vErrors = [err603];
}
else {
vErrors.push(err603);
}
errors++;
}
var valid101 = _errs707 === errors;
}
else {
var valid101 = true;
}
}
}
}
}
}
}
}
else {
const err604 = {};
if(vErrors === null){
vErrors = [err604];
}
else {
vErrors.push(err604);
}
errors++;
}
}
var valid100 = _errs659 === errors;
if(!valid100){
break;
}
}
}
else {
const err605 = {};
if(vErrors === null){
vErrors = [err605];
}
else {
vErrors.push(err605);
}
errors++;
}
}
var valid96 = _errs657 === errors;
}
else {
var valid96 = true;
}
if(valid96){
if(data.folders !== undefined){
let data301 = data.folders;
const _errs709 = errors;
if(errors === _errs709){
if(Array.isArray(data301)){
var valid110 = true;
const len43 = data301.length;
for(let i27=0; i27<len43; i27++){
const _errs711 = errors;
if(typeof data301[i27] !== "string"){
const err606 = {};
if(vErrors === null){
vErrors = [err606];
}
else {
vErrors.push(err606);
}
errors++;
}
var valid110 = _errs711 === errors;
if(!valid110){
break;
}
}
}
else {
const err607 = {};
if(vErrors === null){
vErrors = [err607];
}
else {
vErrors.push(err607);
}
errors++;
}
}
var valid96 = _errs709 === errors;
}
else {
var valid96 = true;
}
if(valid96){
if(data.flagged !== undefined){
let data303 = data.flagged;
const _errs713 = errors;
if(errors === _errs713){
if(Array.isArray(data303)){
var valid111 = true;
const len44 = data303.length;
for(let i28=0; i28<len44; i28++){
let data304 = data303[i28];
const _errs715 = errors;
if(errors === _errs715){
if(data304 && typeof data304 == "object" && !Array.isArray(data304)){
let missing50;
if(((data304.spot === undefined) && (missing50 = "spot")) || ((data304.reason === undefined) && (missing50 = "reason"))){
const err608 = {};
if(vErrors === null){
vErrors = [err608];
}
else {
vErrors.push(err608);
}
errors++;
}
else {
if(data304.spot !== undefined){
const _errs717 = errors;
if(typeof data304.spot !== "string"){
const err609 = {};
if(vErrors === null){
vErrors = [err609];
}
else {
vErrors.push(err609);
}
errors++;
}
var valid112 = _errs717 === errors;
}
else {
var valid112 = true;
}
if(valid112){
if(data304.reason !== undefined){
const _errs719 = errors;
if(typeof data304.reason !== "string"){
const err610 = {};
if(vErrors === null){
vErrors = [err610];
}
else {
vErrors.push(err610);
}
errors++;
}
var valid112 = _errs719 === errors;
}
else {
var valid112 = true;
}
}
}
}
else {
const err611 = {};
if(vErrors === null){
vErrors = [err611];
}
else {
vErrors.push(err611);
}
errors++;
}
}
var valid111 = _errs715 === errors;
if(!valid111){
break;
}
}
}
else {
const err612 = {};
if(vErrors === null){
vErrors = [err612];
}
else {
vErrors.push(err612);
}
errors++;
}
}
var valid96 = _errs713 === errors;
}
else {
var valid96 = true;
}
if(valid96){
if(data.violations !== undefined){
let data307 = data.violations;
const _errs721 = errors;
if(errors === _errs721){
if(Array.isArray(data307)){
var valid113 = true;
const len45 = data307.length;
for(let i29=0; i29<len45; i29++){
let data308 = data307[i29];
const _errs723 = errors;
if(errors === _errs723){
if(data308 && typeof data308 == "object" && !Array.isArray(data308)){
let missing51;
if((((data308.file === undefined) && (missing51 = "file")) || ((data308.line === undefined) && (missing51 = "line"))) || ((data308.rule === undefined) && (missing51 = "rule"))){
const err613 = {};
if(vErrors === null){
vErrors = [err613];
}
else {
vErrors.push(err613);
}
errors++;
}
else {
if(data308.file !== undefined){
const _errs725 = errors;
if(typeof data308.file !== "string"){
const err614 = {};
if(vErrors === null){
vErrors = [err614];
}
else {
vErrors.push(err614);
}
errors++;
}
var valid114 = _errs725 === errors;
}
else {
var valid114 = true;
}
if(valid114){
if(data308.line !== undefined){
let data310 = data308.line;
const _errs727 = errors;
if(!(((typeof data310 == "number") && (!(data310 % 1) && !isNaN(data310))) && (isFinite(data310)))){
const err615 = {};
if(vErrors === null){
vErrors = [err615];
}
else {
vErrors.push(err615);
}
errors++;
}
if(errors === _errs727){
if((typeof data310 == "number") && (isFinite(data310))){
if(data310 > 9007199254740991 || isNaN(data310)){
const err616 = {};
if(vErrors === null){
vErrors = [err616];
}
else {
vErrors.push(err616);
}
errors++;
}
else {
if(data310 < 0 || isNaN(data310)){
const err617 = {};
if(vErrors === null){
vErrors = [err617];
}
else {
vErrors.push(err617);
}
errors++;
}
}
}
}
var valid114 = _errs727 === errors;
}
else {
var valid114 = true;
}
if(valid114){
if(data308.rule !== undefined){
const _errs729 = errors;
if(typeof data308.rule !== "string"){
const err618 = {};
if(vErrors === null){
vErrors = [err618];
}
else {
vErrors.push(err618);
}
errors++;
}
var valid114 = _errs729 === errors;
}
else {
var valid114 = true;
}
}
}
}
}
else {
const err619 = {};
if(vErrors === null){
vErrors = [err619];
}
else {
vErrors.push(err619);
}
errors++;
}
}
var valid113 = _errs723 === errors;
if(!valid113){
break;
}
}
}
else {
const err620 = {};
if(vErrors === null){
vErrors = [err620];
}
else {
vErrors.push(err620);
}
errors++;
}
}
var valid96 = _errs721 === errors;
}
else {
var valid96 = true;
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
else {
const err621 = {};
if(vErrors === null){
vErrors = [err621];
}
else {
vErrors.push(err621);
}
errors++;
}
}
var _valid0 = _errs625 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 12];
}
else {
if(_valid0){
valid0 = true;
passing0 = 12;
}
const _errs731 = errors;
if(errors === _errs731){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing52;
if(((((data.v === undefined) && (missing52 = "v")) || ((data.at === undefined) && (missing52 = "at"))) || ((data.type === undefined) && (missing52 = "type"))) || ((data.until === undefined) && (missing52 = "until"))){
const err622 = {};
if(vErrors === null){
vErrors = [err622];
}
else {
vErrors.push(err622);
}
errors++;
}
else {
if(data.v !== undefined){
let data312 = data.v;
const _errs733 = errors;
if(!((typeof data312 == "number") && (isFinite(data312)))){
const err623 = {};
if(vErrors === null){
vErrors = [err623];
}
else {
vErrors.push(err623);
}
errors++;
}
if(1 !== data312){
const err624 = {};
if(vErrors === null){
vErrors = [err624];
}
else {
vErrors.push(err624);
}
errors++;
}
var valid115 = _errs733 === errors;
}
else {
var valid115 = true;
}
if(valid115){
if(data.at !== undefined){
let data313 = data.at;
const _errs735 = errors;
if(!((typeof data313 == "number") && (isFinite(data313)))){
const err625 = {};
if(vErrors === null){
vErrors = [err625];
}
else {
vErrors.push(err625);
}
errors++;
}
var valid115 = _errs735 === errors;
}
else {
var valid115 = true;
}
if(valid115){
if(data.type !== undefined){
let data314 = data.type;
const _errs737 = errors;
if(typeof data314 !== "string"){
const err626 = {};
if(vErrors === null){
vErrors = [err626];
}
else {
vErrors.push(err626);
}
errors++;
}
if("formatting" !== data314){
const err627 = {};
if(vErrors === null){
vErrors = [err627];
}
else {
vErrors.push(err627);
}
errors++;
}
var valid115 = _errs737 === errors;
}
else {
var valid115 = true;
}
if(valid115){
if(data.until !== undefined){
let data315 = data.until;
const _errs739 = errors;
if(!((typeof data315 == "number") && (isFinite(data315)))){
const err628 = {};
if(vErrors === null){
vErrors = [err628];
}
else {
vErrors.push(err628);
}
errors++;
}
var valid115 = _errs739 === errors;
}
else {
var valid115 = true;
}
if(valid115){
if(data.others !== undefined){
let data316 = data.others;
const _errs741 = errors;
if(errors === _errs741){
if(Array.isArray(data316)){
var valid116 = true;
const len46 = data316.length;
for(let i30=0; i30<len46; i30++){
let data317 = data316[i30];
const _errs743 = errors;
if(errors === _errs743){
if(data317 && typeof data317 == "object" && !Array.isArray(data317)){
let missing53;
if((data317.file === undefined) && (missing53 = "file")){
const err629 = {};
if(vErrors === null){
vErrors = [err629];
}
else {
vErrors.push(err629);
}
errors++;
}
else {
if(data317.file !== undefined){
const _errs745 = errors;
if(typeof data317.file !== "string"){
const err630 = {};
if(vErrors === null){
vErrors = [err630];
}
else {
vErrors.push(err630);
}
errors++;
}
var valid117 = _errs745 === errors;
}
else {
var valid117 = true;
}
if(valid117){
if(data317.blob !== undefined){
let data319 = data317.blob;
const _errs747 = errors;
const _errs748 = errors;
let valid118 = false;
const _errs749 = errors;
if(errors === _errs749){
if(Array.isArray(data319)){
if(data319.length > 3){
const err631 = {};
if(vErrors === null){
vErrors = [err631];
}
else {
vErrors.push(err631);
}
errors++;
}
else {
if(data319.length < 3){
const err632 = {};
if(vErrors === null){
vErrors = [err632];
}
else {
vErrors.push(err632);
}
errors++;
}
else {
const len47 = data319.length;
if(!(len47 <= 3)){
const err633 = {};
if(vErrors === null){
vErrors = [err633];
}
else {
vErrors.push(err633);
}
errors++;
}
else {
const len48 = data319.length;
if(len48 > 0){
let data320 = data319[0];
const _errs751 = errors;
if(!(((typeof data320 == "number") && (!(data320 % 1) && !isNaN(data320))) && (isFinite(data320)))){
const err634 = {};
if(vErrors === null){
vErrors = [err634];
}
else {
vErrors.push(err634);
}
errors++;
}
if(errors === _errs751){
if((typeof data320 == "number") && (isFinite(data320))){
if(data320 > 9007199254740991 || isNaN(data320)){
const err635 = {};
if(vErrors === null){
vErrors = [err635];
}
else {
vErrors.push(err635);
}
errors++;
}
else {
if(data320 < 0 || isNaN(data320)){
const err636 = {};
if(vErrors === null){
vErrors = [err636];
}
else {
vErrors.push(err636);
}
errors++;
}
}
}
}
var valid119 = _errs751 === errors;
}
if(valid119){
if(len48 > 1){
let data321 = data319[1];
const _errs753 = errors;
if(!(((typeof data321 == "number") && (!(data321 % 1) && !isNaN(data321))) && (isFinite(data321)))){
const err637 = {};
if(vErrors === null){
vErrors = [err637];
}
else {
vErrors.push(err637);
}
errors++;
}
if(errors === _errs753){
if((typeof data321 == "number") && (isFinite(data321))){
if(data321 > 9007199254740991 || isNaN(data321)){
const err638 = {};
if(vErrors === null){
vErrors = [err638];
}
else {
vErrors.push(err638);
}
errors++;
}
else {
if(data321 < 0 || isNaN(data321)){
const err639 = {};
if(vErrors === null){
vErrors = [err639];
}
else {
vErrors.push(err639);
}
errors++;
}
}
}
}
var valid119 = _errs753 === errors;
}
if(valid119){
if(len48 > 2){
let data322 = data319[2];
const _errs755 = errors;
if(!(((typeof data322 == "number") && (!(data322 % 1) && !isNaN(data322))) && (isFinite(data322)))){
const err640 = {};
if(vErrors === null){
vErrors = [err640];
}
else {
vErrors.push(err640);
}
errors++;
}
if(errors === _errs755){
if((typeof data322 == "number") && (isFinite(data322))){
if(data322 > 9007199254740991 || isNaN(data322)){
const err641 = {};
if(vErrors === null){
vErrors = [err641];
}
else {
vErrors.push(err641);
}
errors++;
}
else {
if(data322 < 0 || isNaN(data322)){
const err642 = {};
if(vErrors === null){
vErrors = [err642];
}
else {
vErrors.push(err642);
}
errors++;
}
}
}
}
var valid119 = _errs755 === errors;
}
}
}
}
}
}
}
else {
const err643 = {};
if(vErrors === null){
vErrors = [err643];
}
else {
vErrors.push(err643);
}
errors++;
}
}
var _valid19 = _errs749 === errors;
valid118 = valid118 || _valid19;
if(!valid118){
const _errs757 = errors;
if(errors === _errs757){
if(Array.isArray(data319)){
if(data319.length > 2){
const err644 = {};
if(vErrors === null){
vErrors = [err644];
}
else {
vErrors.push(err644);
}
errors++;
}
else {
if(data319.length < 2){
const err645 = {};
if(vErrors === null){
vErrors = [err645];
}
else {
vErrors.push(err645);
}
errors++;
}
else {
const len49 = data319.length;
if(!(len49 <= 2)){
const err646 = {};
if(vErrors === null){
vErrors = [err646];
}
else {
vErrors.push(err646);
}
errors++;
}
else {
const len50 = data319.length;
if(len50 > 0){
let data323 = data319[0];
const _errs759 = errors;
if(!(((typeof data323 == "number") && (!(data323 % 1) && !isNaN(data323))) && (isFinite(data323)))){
const err647 = {};
if(vErrors === null){
vErrors = [err647];
}
else {
vErrors.push(err647);
}
errors++;
}
if(errors === _errs759){
if((typeof data323 == "number") && (isFinite(data323))){
if(data323 > 9007199254740991 || isNaN(data323)){
const err648 = {};
if(vErrors === null){
vErrors = [err648];
}
else {
vErrors.push(err648);
}
errors++;
}
else {
if(data323 < 0 || isNaN(data323)){
const err649 = {};
if(vErrors === null){
vErrors = [err649];
}
else {
vErrors.push(err649);
}
errors++;
}
}
}
}
var valid120 = _errs759 === errors;
}
if(valid120){
if(len50 > 1){
let data324 = data319[1];
const _errs761 = errors;
if(!(((typeof data324 == "number") && (!(data324 % 1) && !isNaN(data324))) && (isFinite(data324)))){
const err650 = {};
if(vErrors === null){
vErrors = [err650];
}
else {
vErrors.push(err650);
}
errors++;
}
if(errors === _errs761){
if((typeof data324 == "number") && (isFinite(data324))){
if(data324 > 9007199254740991 || isNaN(data324)){
const err651 = {};
if(vErrors === null){
vErrors = [err651];
}
else {
vErrors.push(err651);
}
errors++;
}
else {
if(data324 < 0 || isNaN(data324)){
const err652 = {};
if(vErrors === null){
vErrors = [err652];
}
else {
vErrors.push(err652);
}
errors++;
}
}
}
}
var valid120 = _errs761 === errors;
}
}
}
}
}
}
else {
const err653 = {};
if(vErrors === null){
vErrors = [err653];
}
else {
vErrors.push(err653);
}
errors++;
}
}
var _valid19 = _errs757 === errors;
valid118 = valid118 || _valid19;
}
if(!valid118){
const err654 = {};
if(vErrors === null){
vErrors = [err654];
}
else {
vErrors.push(err654);
}
errors++;
}
else {
errors = _errs748;
if(vErrors !== null){
if(_errs748){
vErrors.length = _errs748;
}
else {
vErrors = null;
}
}
}
var valid117 = _errs747 === errors;
}
else {
var valid117 = true;
}
}
}
}
else {
const err655 = {};
if(vErrors === null){
vErrors = [err655];
}
else {
vErrors.push(err655);
}
errors++;
}
}
var valid116 = _errs743 === errors;
if(!valid116){
break;
}
}
}
else {
const err656 = {};
if(vErrors === null){
vErrors = [err656];
}
else {
vErrors.push(err656);
}
errors++;
}
}
var valid115 = _errs741 === errors;
}
else {
var valid115 = true;
}
}
}
}
}
}
}
else {
const err657 = {};
if(vErrors === null){
vErrors = [err657];
}
else {
vErrors.push(err657);
}
errors++;
}
}
var _valid0 = _errs731 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 13];
}
else {
if(_valid0){
valid0 = true;
passing0 = 13;
}
const _errs763 = errors;
if(errors === _errs763){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing54;
if((((((data.v === undefined) && (missing54 = "v")) || ((data.at === undefined) && (missing54 = "at"))) || ((data.type === undefined) && (missing54 = "type"))) || ((data.writes === undefined) && (missing54 = "writes"))) || ((data.folders === undefined) && (missing54 = "folders"))){
const err658 = {};
if(vErrors === null){
vErrors = [err658];
}
else {
vErrors.push(err658);
}
errors++;
}
else {
if(data.v !== undefined){
let data325 = data.v;
const _errs765 = errors;
if(!((typeof data325 == "number") && (isFinite(data325)))){
const err659 = {};
if(vErrors === null){
vErrors = [err659];
}
else {
vErrors.push(err659);
}
errors++;
}
if(1 !== data325){
const err660 = {};
if(vErrors === null){
vErrors = [err660];
}
else {
vErrors.push(err660);
}
errors++;
}
var valid121 = _errs765 === errors;
}
else {
var valid121 = true;
}
if(valid121){
if(data.at !== undefined){
let data326 = data.at;
const _errs767 = errors;
if(!((typeof data326 == "number") && (isFinite(data326)))){
const err661 = {};
if(vErrors === null){
vErrors = [err661];
}
else {
vErrors.push(err661);
}
errors++;
}
var valid121 = _errs767 === errors;
}
else {
var valid121 = true;
}
if(valid121){
if(data.type !== undefined){
let data327 = data.type;
const _errs769 = errors;
if(typeof data327 !== "string"){
const err662 = {};
if(vErrors === null){
vErrors = [err662];
}
else {
vErrors.push(err662);
}
errors++;
}
if("formatted" !== data327){
const err663 = {};
if(vErrors === null){
vErrors = [err663];
}
else {
vErrors.push(err663);
}
errors++;
}
var valid121 = _errs769 === errors;
}
else {
var valid121 = true;
}
if(valid121){
if(data.writes !== undefined){
let data328 = data.writes;
const _errs771 = errors;
if(errors === _errs771){
if(Array.isArray(data328)){
var valid122 = true;
const len51 = data328.length;
for(let i31=0; i31<len51; i31++){
let data329 = data328[i31];
const _errs773 = errors;
if(errors === _errs773){
if(data329 && typeof data329 == "object" && !Array.isArray(data329)){
let missing55;
if((((data329.file === undefined) && (missing55 = "file")) || ((data329.before === undefined) && (missing55 = "before"))) || ((data329.after === undefined) && (missing55 = "after"))){
const err664 = {};
if(vErrors === null){
vErrors = [err664];
}
else {
vErrors.push(err664);
}
errors++;
}
else {
if(data329.file !== undefined){
const _errs775 = errors;
if(typeof data329.file !== "string"){
const err665 = {};
if(vErrors === null){
vErrors = [err665];
}
else {
vErrors.push(err665);
}
errors++;
}
var valid123 = _errs775 === errors;
}
else {
var valid123 = true;
}
if(valid123){
if(data329.before !== undefined){
let data331 = data329.before;
const _errs777 = errors;
const _errs778 = errors;
let valid124 = false;
const _errs779 = errors;
const _errs780 = errors;
let valid125 = false;
const _errs781 = errors;
if(errors === _errs781){
if(Array.isArray(data331)){
if(data331.length > 3){
const err666 = {};
if(vErrors === null){
vErrors = [err666];
}
else {
vErrors.push(err666);
}
errors++;
}
else {
if(data331.length < 3){
const err667 = {};
if(vErrors === null){
vErrors = [err667];
}
else {
vErrors.push(err667);
}
errors++;
}
else {
const len52 = data331.length;
if(!(len52 <= 3)){
const err668 = {};
if(vErrors === null){
vErrors = [err668];
}
else {
vErrors.push(err668);
}
errors++;
}
else {
const len53 = data331.length;
if(len53 > 0){
let data332 = data331[0];
const _errs783 = errors;
if(!(((typeof data332 == "number") && (!(data332 % 1) && !isNaN(data332))) && (isFinite(data332)))){
const err669 = {};
if(vErrors === null){
vErrors = [err669];
}
else {
vErrors.push(err669);
}
errors++;
}
if(errors === _errs783){
if((typeof data332 == "number") && (isFinite(data332))){
if(data332 > 9007199254740991 || isNaN(data332)){
const err670 = {};
if(vErrors === null){
vErrors = [err670];
}
else {
vErrors.push(err670);
}
errors++;
}
else {
if(data332 < 0 || isNaN(data332)){
const err671 = {};
if(vErrors === null){
vErrors = [err671];
}
else {
vErrors.push(err671);
}
errors++;
}
}
}
}
var valid126 = _errs783 === errors;
}
if(valid126){
if(len53 > 1){
let data333 = data331[1];
const _errs785 = errors;
if(!(((typeof data333 == "number") && (!(data333 % 1) && !isNaN(data333))) && (isFinite(data333)))){
const err672 = {};
if(vErrors === null){
vErrors = [err672];
}
else {
vErrors.push(err672);
}
errors++;
}
if(errors === _errs785){
if((typeof data333 == "number") && (isFinite(data333))){
if(data333 > 9007199254740991 || isNaN(data333)){
const err673 = {};
if(vErrors === null){
vErrors = [err673];
}
else {
vErrors.push(err673);
}
errors++;
}
else {
if(data333 < 0 || isNaN(data333)){
const err674 = {};
if(vErrors === null){
vErrors = [err674];
}
else {
vErrors.push(err674);
}
errors++;
}
}
}
}
var valid126 = _errs785 === errors;
}
if(valid126){
if(len53 > 2){
let data334 = data331[2];
const _errs787 = errors;
if(!(((typeof data334 == "number") && (!(data334 % 1) && !isNaN(data334))) && (isFinite(data334)))){
const err675 = {};
if(vErrors === null){
vErrors = [err675];
}
else {
vErrors.push(err675);
}
errors++;
}
if(errors === _errs787){
if((typeof data334 == "number") && (isFinite(data334))){
if(data334 > 9007199254740991 || isNaN(data334)){
const err676 = {};
if(vErrors === null){
vErrors = [err676];
}
else {
vErrors.push(err676);
}
errors++;
}
else {
if(data334 < 0 || isNaN(data334)){
const err677 = {};
if(vErrors === null){
vErrors = [err677];
}
else {
vErrors.push(err677);
}
errors++;
}
}
}
}
var valid126 = _errs787 === errors;
}
}
}
}
}
}
}
else {
const err678 = {};
if(vErrors === null){
vErrors = [err678];
}
else {
vErrors.push(err678);
}
errors++;
}
}
var _valid21 = _errs781 === errors;
valid125 = valid125 || _valid21;
if(!valid125){
const _errs789 = errors;
if(errors === _errs789){
if(Array.isArray(data331)){
if(data331.length > 2){
const err679 = {};
if(vErrors === null){
vErrors = [err679];
}
else {
vErrors.push(err679);
}
errors++;
}
else {
if(data331.length < 2){
const err680 = {};
if(vErrors === null){
vErrors = [err680];
}
else {
vErrors.push(err680);
}
errors++;
}
else {
const len54 = data331.length;
if(!(len54 <= 2)){
const err681 = {};
if(vErrors === null){
vErrors = [err681];
}
else {
vErrors.push(err681);
}
errors++;
}
else {
const len55 = data331.length;
if(len55 > 0){
let data335 = data331[0];
const _errs791 = errors;
if(!(((typeof data335 == "number") && (!(data335 % 1) && !isNaN(data335))) && (isFinite(data335)))){
const err682 = {};
if(vErrors === null){
vErrors = [err682];
}
else {
vErrors.push(err682);
}
errors++;
}
if(errors === _errs791){
if((typeof data335 == "number") && (isFinite(data335))){
if(data335 > 9007199254740991 || isNaN(data335)){
const err683 = {};
if(vErrors === null){
vErrors = [err683];
}
else {
vErrors.push(err683);
}
errors++;
}
else {
if(data335 < 0 || isNaN(data335)){
const err684 = {};
if(vErrors === null){
vErrors = [err684];
}
else {
vErrors.push(err684);
}
errors++;
}
}
}
}
var valid127 = _errs791 === errors;
}
if(valid127){
if(len55 > 1){
let data336 = data331[1];
const _errs793 = errors;
if(!(((typeof data336 == "number") && (!(data336 % 1) && !isNaN(data336))) && (isFinite(data336)))){
const err685 = {};
if(vErrors === null){
vErrors = [err685];
}
else {
vErrors.push(err685);
}
errors++;
}
if(errors === _errs793){
if((typeof data336 == "number") && (isFinite(data336))){
if(data336 > 9007199254740991 || isNaN(data336)){
const err686 = {};
if(vErrors === null){
vErrors = [err686];
}
else {
vErrors.push(err686);
}
errors++;
}
else {
if(data336 < 0 || isNaN(data336)){
const err687 = {};
if(vErrors === null){
vErrors = [err687];
}
else {
vErrors.push(err687);
}
errors++;
}
}
}
}
var valid127 = _errs793 === errors;
}
}
}
}
}
}
else {
const err688 = {};
if(vErrors === null){
vErrors = [err688];
}
else {
vErrors.push(err688);
}
errors++;
}
}
var _valid21 = _errs789 === errors;
valid125 = valid125 || _valid21;
}
if(!valid125){
const err689 = {};
if(vErrors === null){
vErrors = [err689];
}
else {
vErrors.push(err689);
}
errors++;
}
else {
errors = _errs780;
if(vErrors !== null){
if(_errs780){
vErrors.length = _errs780;
}
else {
vErrors = null;
}
}
}
var _valid20 = _errs779 === errors;
valid124 = valid124 || _valid20;
if(!valid124){
const _errs795 = errors;
if(data331 !== null){
const err690 = {};
if(vErrors === null){
vErrors = [err690];
}
else {
vErrors.push(err690);
}
errors++;
}
var _valid20 = _errs795 === errors;
valid124 = valid124 || _valid20;
}
if(!valid124){
const err691 = {};
if(vErrors === null){
vErrors = [err691];
}
else {
vErrors.push(err691);
}
errors++;
}
else {
errors = _errs778;
if(vErrors !== null){
if(_errs778){
vErrors.length = _errs778;
}
else {
vErrors = null;
}
}
}
var valid123 = _errs777 === errors;
}
else {
var valid123 = true;
}
if(valid123){
if(data329.after !== undefined){
let data337 = data329.after;
const _errs797 = errors;
const _errs798 = errors;
let valid128 = false;
const _errs799 = errors;
const _errs800 = errors;
let valid129 = false;
const _errs801 = errors;
if(errors === _errs801){
if(Array.isArray(data337)){
if(data337.length > 3){
const err692 = {};
if(vErrors === null){
vErrors = [err692];
}
else {
vErrors.push(err692);
}
errors++;
}
else {
if(data337.length < 3){
const err693 = {};
if(vErrors === null){
vErrors = [err693];
}
else {
vErrors.push(err693);
}
errors++;
}
else {
const len56 = data337.length;
if(!(len56 <= 3)){
const err694 = {};
if(vErrors === null){
vErrors = [err694];
}
else {
vErrors.push(err694);
}
errors++;
}
else {
const len57 = data337.length;
if(len57 > 0){
let data338 = data337[0];
const _errs803 = errors;
if(!(((typeof data338 == "number") && (!(data338 % 1) && !isNaN(data338))) && (isFinite(data338)))){
const err695 = {};
if(vErrors === null){
vErrors = [err695];
}
else {
vErrors.push(err695);
}
errors++;
}
if(errors === _errs803){
if((typeof data338 == "number") && (isFinite(data338))){
if(data338 > 9007199254740991 || isNaN(data338)){
const err696 = {};
if(vErrors === null){
vErrors = [err696];
}
else {
vErrors.push(err696);
}
errors++;
}
else {
if(data338 < 0 || isNaN(data338)){
const err697 = {};
if(vErrors === null){
vErrors = [err697];
}
else {
vErrors.push(err697);
}
errors++;
}
}
}
}
var valid130 = _errs803 === errors;
}
if(valid130){
if(len57 > 1){
let data339 = data337[1];
const _errs805 = errors;
if(!(((typeof data339 == "number") && (!(data339 % 1) && !isNaN(data339))) && (isFinite(data339)))){
const err698 = {};
if(vErrors === null){
vErrors = [err698];
}
else {
vErrors.push(err698);
}
errors++;
}
if(errors === _errs805){
if((typeof data339 == "number") && (isFinite(data339))){
if(data339 > 9007199254740991 || isNaN(data339)){
const err699 = {};
if(vErrors === null){
vErrors = [err699];
}
else {
vErrors.push(err699);
}
errors++;
}
else {
if(data339 < 0 || isNaN(data339)){
const err700 = {};
if(vErrors === null){
vErrors = [err700];
}
else {
vErrors.push(err700);
}
errors++;
}
}
}
}
var valid130 = _errs805 === errors;
}
if(valid130){
if(len57 > 2){
let data340 = data337[2];
const _errs807 = errors;
if(!(((typeof data340 == "number") && (!(data340 % 1) && !isNaN(data340))) && (isFinite(data340)))){
const err701 = {};
if(vErrors === null){
vErrors = [err701];
}
else {
vErrors.push(err701);
}
errors++;
}
if(errors === _errs807){
if((typeof data340 == "number") && (isFinite(data340))){
if(data340 > 9007199254740991 || isNaN(data340)){
const err702 = {};
if(vErrors === null){
vErrors = [err702];
}
else {
vErrors.push(err702);
}
errors++;
}
else {
if(data340 < 0 || isNaN(data340)){
const err703 = {};
if(vErrors === null){
vErrors = [err703];
}
else {
vErrors.push(err703);
}
errors++;
}
}
}
}
var valid130 = _errs807 === errors;
}
}
}
}
}
}
}
else {
const err704 = {};
if(vErrors === null){
vErrors = [err704];
}
else {
vErrors.push(err704);
}
errors++;
}
}
var _valid23 = _errs801 === errors;
valid129 = valid129 || _valid23;
if(!valid129){
const _errs809 = errors;
if(errors === _errs809){
if(Array.isArray(data337)){
if(data337.length > 2){
const err705 = {};
if(vErrors === null){
vErrors = [err705];
}
else {
vErrors.push(err705);
}
errors++;
}
else {
if(data337.length < 2){
const err706 = {};
if(vErrors === null){
vErrors = [err706];
}
else {
vErrors.push(err706);
}
errors++;
}
else {
const len58 = data337.length;
if(!(len58 <= 2)){
const err707 = {};
if(vErrors === null){
vErrors = [err707];
}
else {
vErrors.push(err707);
}
errors++;
}
else {
const len59 = data337.length;
if(len59 > 0){
let data341 = data337[0];
const _errs811 = errors;
if(!(((typeof data341 == "number") && (!(data341 % 1) && !isNaN(data341))) && (isFinite(data341)))){
const err708 = {};
if(vErrors === null){
vErrors = [err708];
}
else {
vErrors.push(err708);
}
errors++;
}
if(errors === _errs811){
if((typeof data341 == "number") && (isFinite(data341))){
if(data341 > 9007199254740991 || isNaN(data341)){
const err709 = {};
if(vErrors === null){
vErrors = [err709];
}
else {
vErrors.push(err709);
}
errors++;
}
else {
if(data341 < 0 || isNaN(data341)){
const err710 = {};
if(vErrors === null){
vErrors = [err710];
}
else {
vErrors.push(err710);
}
errors++;
}
}
}
}
var valid131 = _errs811 === errors;
}
if(valid131){
if(len59 > 1){
let data342 = data337[1];
const _errs813 = errors;
if(!(((typeof data342 == "number") && (!(data342 % 1) && !isNaN(data342))) && (isFinite(data342)))){
const err711 = {};
if(vErrors === null){
vErrors = [err711];
}
else {
vErrors.push(err711);
}
errors++;
}
if(errors === _errs813){
if((typeof data342 == "number") && (isFinite(data342))){
if(data342 > 9007199254740991 || isNaN(data342)){
const err712 = {};
if(vErrors === null){
vErrors = [err712];
}
else {
vErrors.push(err712);
}
errors++;
}
else {
if(data342 < 0 || isNaN(data342)){
const err713 = {};
if(vErrors === null){
vErrors = [err713];
}
else {
vErrors.push(err713);
}
errors++;
}
}
}
}
var valid131 = _errs813 === errors;
}
}
}
}
}
}
else {
const err714 = {};
if(vErrors === null){
vErrors = [err714];
}
else {
vErrors.push(err714);
}
errors++;
}
}
var _valid23 = _errs809 === errors;
valid129 = valid129 || _valid23;
}
if(!valid129){
const err715 = {};
if(vErrors === null){
vErrors = [err715];
}
else {
vErrors.push(err715);
}
errors++;
}
else {
errors = _errs800;
if(vErrors !== null){
if(_errs800){
vErrors.length = _errs800;
}
else {
vErrors = null;
}
}
}
var _valid22 = _errs799 === errors;
valid128 = valid128 || _valid22;
if(!valid128){
const _errs815 = errors;
if(data337 !== null){
const err716 = {};
if(vErrors === null){
vErrors = [err716];
}
else {
vErrors.push(err716);
}
errors++;
}
var _valid22 = _errs815 === errors;
valid128 = valid128 || _valid22;
}
if(!valid128){
const err717 = {};
if(vErrors === null){
vErrors = [err717];
}
else {
vErrors.push(err717);
}
errors++;
}
else {
errors = _errs798;
if(vErrors !== null){
if(_errs798){
vErrors.length = _errs798;
}
else {
vErrors = null;
}
}
}
var valid123 = _errs797 === errors;
}
else {
var valid123 = true;
}
if(valid123){
if(data329.of !== undefined){
const _errs817 = errors;
if(typeof data329.of !== "string"){
const err718 = {};
if(vErrors === null){
vErrors = [err718];
}
else {
vErrors.push(err718);
}
errors++;
}
var valid123 = _errs817 === errors;
}
else {
var valid123 = true;
}
if(valid123){
if(data329.mode !== undefined){
let data344 = data329.mode;
const _errs819 = errors;
if(!(((typeof data344 == "number") && (!(data344 % 1) && !isNaN(data344))) && (isFinite(data344)))){
const err719 = {};
if(vErrors === null){
vErrors = [err719];
}
else {
vErrors.push(err719);
}
errors++;
}
if(errors === _errs819){
if((typeof data344 == "number") && (isFinite(data344))){
if(data344 > 9007199254740991 || isNaN(data344)){
const err720 = {};
if(vErrors === null){
vErrors = [err720];
}
else {
vErrors.push(err720);
}
errors++;
}
else {
if(data344 < 0 || isNaN(data344)){
const err721 = {};
if(vErrors === null){
vErrors = [err721];
}
else {
vErrors.push(err721);
}
errors++;
}
}
}
}
var valid123 = _errs819 === errors;
}
else {
var valid123 = true;
}
if(valid123){
if(data329.formatted !== undefined){
const _errs821 = errors;
if(typeof data329.formatted !== "boolean"){
const err722 = {};
if(vErrors === null){
vErrors = [err722];
}
else {
vErrors.push(err722);
}
errors++;
}
var valid123 = _errs821 === errors;
}
else {
var valid123 = true;
}
}
}
}
}
}
}
}
else {
const err723 = {};
if(vErrors === null){
vErrors = [err723];
}
else {
vErrors.push(err723);
}
errors++;
}
}
var valid122 = _errs773 === errors;
if(!valid122){
break;
}
}
}
else {
const err724 = {};
if(vErrors === null){
vErrors = [err724];
}
else {
vErrors.push(err724);
}
errors++;
}
}
var valid121 = _errs771 === errors;
}
else {
var valid121 = true;
}
if(valid121){
if(data.folders !== undefined){
let data346 = data.folders;
const _errs823 = errors;
if(errors === _errs823){
if(Array.isArray(data346)){
var valid132 = true;
const len60 = data346.length;
for(let i32=0; i32<len60; i32++){
const _errs825 = errors;
if(typeof data346[i32] !== "string"){
const err725 = {};
if(vErrors === null){
vErrors = [err725];
}
else {
vErrors.push(err725);
}
errors++;
}
var valid132 = _errs825 === errors;
if(!valid132){
break;
}
}
}
else {
const err726 = {};
if(vErrors === null){
vErrors = [err726];
}
else {
vErrors.push(err726);
}
errors++;
}
}
var valid121 = _errs823 === errors;
}
else {
var valid121 = true;
}
}
}
}
}
}
}
else {
const err727 = {};
if(vErrors === null){
vErrors = [err727];
}
else {
vErrors.push(err727);
}
errors++;
}
}
var _valid0 = _errs763 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 14];
}
else {
if(_valid0){
valid0 = true;
passing0 = 14;
}
const _errs827 = errors;
if(errors === _errs827){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing56;
if((((((data.v === undefined) && (missing56 = "v")) || ((data.at === undefined) && (missing56 = "at"))) || ((data.type === undefined) && (missing56 = "type"))) || ((data.step === undefined) && (missing56 = "step"))) || ((data.faults === undefined) && (missing56 = "faults"))){
const err728 = {};
if(vErrors === null){
vErrors = [err728];
}
else {
vErrors.push(err728);
}
errors++;
}
else {
if(data.v !== undefined){
let data348 = data.v;
const _errs829 = errors;
if(!((typeof data348 == "number") && (isFinite(data348)))){
const err729 = {};
if(vErrors === null){
vErrors = [err729];
}
else {
vErrors.push(err729);
}
errors++;
}
if(1 !== data348){
const err730 = {};
if(vErrors === null){
vErrors = [err730];
}
else {
vErrors.push(err730);
}
errors++;
}
var valid133 = _errs829 === errors;
}
else {
var valid133 = true;
}
if(valid133){
if(data.at !== undefined){
let data349 = data.at;
const _errs831 = errors;
if(!((typeof data349 == "number") && (isFinite(data349)))){
const err731 = {};
if(vErrors === null){
vErrors = [err731];
}
else {
vErrors.push(err731);
}
errors++;
}
var valid133 = _errs831 === errors;
}
else {
var valid133 = true;
}
if(valid133){
if(data.type !== undefined){
let data350 = data.type;
const _errs833 = errors;
if(typeof data350 !== "string"){
const err732 = {};
if(vErrors === null){
vErrors = [err732];
}
else {
vErrors.push(err732);
}
errors++;
}
if("blamed" !== data350){
const err733 = {};
if(vErrors === null){
vErrors = [err733];
}
else {
vErrors.push(err733);
}
errors++;
}
var valid133 = _errs833 === errors;
}
else {
var valid133 = true;
}
if(valid133){
if(data.step !== undefined){
let data351 = data.step;
const _errs835 = errors;
if(typeof data351 !== "string"){
const err734 = {};
if(vErrors === null){
vErrors = [err734];
}
else {
vErrors.push(err734);
}
errors++;
}
if(!(((data351 === "format") || (data351 === "check")) || (data351 === "gate"))){
const err735 = {};
if(vErrors === null){
vErrors = [err735];
}
else {
vErrors.push(err735);
}
errors++;
}
var valid133 = _errs835 === errors;
}
else {
var valid133 = true;
}
if(valid133){
if(data.faults !== undefined){
let data352 = data.faults;
const _errs837 = errors;
if(errors === _errs837){
if(Array.isArray(data352)){
var valid134 = true;
const len61 = data352.length;
for(let i33=0; i33<len61; i33++){
let data353 = data352[i33];
const _errs839 = errors;
if(errors === _errs839){
if(data353 && typeof data353 == "object" && !Array.isArray(data353)){
let missing57;
if((((data353.file === undefined) && (missing57 = "file")) || ((data353.error === undefined) && (missing57 = "error"))) || ((data353.lines === undefined) && (missing57 = "lines"))){
const err736 = {};
if(vErrors === null){
vErrors = [err736];
}
else {
vErrors.push(err736);
}
errors++;
}
else {
if(data353.file !== undefined){
const _errs841 = errors;
if(typeof data353.file !== "string"){
const err737 = {};
if(vErrors === null){
vErrors = [err737];
}
else {
vErrors.push(err737);
}
errors++;
}
var valid135 = _errs841 === errors;
}
else {
var valid135 = true;
}
if(valid135){
if(data353.error !== undefined){
const _errs843 = errors;
if(typeof data353.error !== "string"){
const err738 = {};
if(vErrors === null){
vErrors = [err738];
}
else {
vErrors.push(err738);
}
errors++;
}
var valid135 = _errs843 === errors;
}
else {
var valid135 = true;
}
if(valid135){
if(data353.lines !== undefined){
let data356 = data353.lines;
const _errs845 = errors;
if(errors === _errs845){
if(Array.isArray(data356)){
var valid136 = true;
const len62 = data356.length;
for(let i34=0; i34<len62; i34++){
let data357 = data356[i34];
const _errs847 = errors;
if(!(((typeof data357 == "number") && (!(data357 % 1) && !isNaN(data357))) && (isFinite(data357)))){
const err739 = {};
if(vErrors === null){
vErrors = [err739];
}
else {
vErrors.push(err739);
}
errors++;
}
if(errors === _errs847){
if((typeof data357 == "number") && (isFinite(data357))){
if(data357 > 9007199254740991 || isNaN(data357)){
const err740 = {};
if(vErrors === null){
vErrors = [err740];
}
else {
vErrors.push(err740);
}
errors++;
}
else {
if(data357 < 0 || isNaN(data357)){
const err741 = {};
if(vErrors === null){
vErrors = [err741];
}
else {
vErrors.push(err741);
}
errors++;
}
}
}
}
var valid136 = _errs847 === errors;
if(!valid136){
break;
}
}
}
else {
const err742 = {};
if(vErrors === null){
vErrors = [err742];
}
else {
vErrors.push(err742);
}
errors++;
}
}
var valid135 = _errs845 === errors;
}
else {
var valid135 = true;
}
}
}
}
}
else {
const err743 = {};
if(vErrors === null){
vErrors = [err743];
}
else {
vErrors.push(err743);
}
errors++;
}
}
var valid134 = _errs839 === errors;
if(!valid134){
break;
}
}
}
else {
const err744 = {};
if(vErrors === null){
vErrors = [err744];
}
else {
vErrors.push(err744);
}
errors++;
}
}
var valid133 = _errs837 === errors;
}
else {
var valid133 = true;
}
if(valid133){
if(data.output !== undefined){
const _errs849 = errors;
if(typeof data.output !== "string"){
const err745 = {};
if(vErrors === null){
vErrors = [err745];
}
else {
vErrors.push(err745);
}
errors++;
}
var valid133 = _errs849 === errors;
}
else {
var valid133 = true;
}
}
}
}
}
}
}
}
else {
const err746 = {};
if(vErrors === null){
vErrors = [err746];
}
else {
vErrors.push(err746);
}
errors++;
}
}
var _valid0 = _errs827 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 15];
}
else {
if(_valid0){
valid0 = true;
passing0 = 15;
}
const _errs851 = errors;
if(errors === _errs851){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing58;
if((((((data.v === undefined) && (missing58 = "v")) || ((data.at === undefined) && (missing58 = "at"))) || ((data.type === undefined) && (missing58 = "type"))) || ((data.spots === undefined) && (missing58 = "spots"))) || ((data.units === undefined) && (missing58 = "units"))){
const err747 = {};
if(vErrors === null){
vErrors = [err747];
}
else {
vErrors.push(err747);
}
errors++;
}
else {
if(data.v !== undefined){
let data359 = data.v;
const _errs853 = errors;
if(!((typeof data359 == "number") && (isFinite(data359)))){
const err748 = {};
if(vErrors === null){
vErrors = [err748];
}
else {
vErrors.push(err748);
}
errors++;
}
if(1 !== data359){
const err749 = {};
if(vErrors === null){
vErrors = [err749];
}
else {
vErrors.push(err749);
}
errors++;
}
var valid137 = _errs853 === errors;
}
else {
var valid137 = true;
}
if(valid137){
if(data.at !== undefined){
let data360 = data.at;
const _errs855 = errors;
if(!((typeof data360 == "number") && (isFinite(data360)))){
const err750 = {};
if(vErrors === null){
vErrors = [err750];
}
else {
vErrors.push(err750);
}
errors++;
}
var valid137 = _errs855 === errors;
}
else {
var valid137 = true;
}
if(valid137){
if(data.type !== undefined){
let data361 = data.type;
const _errs857 = errors;
if(typeof data361 !== "string"){
const err751 = {};
if(vErrors === null){
vErrors = [err751];
}
else {
vErrors.push(err751);
}
errors++;
}
if("repairing" !== data361){
const err752 = {};
if(vErrors === null){
vErrors = [err752];
}
else {
vErrors.push(err752);
}
errors++;
}
var valid137 = _errs857 === errors;
}
else {
var valid137 = true;
}
if(valid137){
if(data.spots !== undefined){
let data362 = data.spots;
const _errs859 = errors;
if(errors === _errs859){
if(Array.isArray(data362)){
var valid138 = true;
const len63 = data362.length;
for(let i35=0; i35<len63; i35++){
let data363 = data362[i35];
const _errs861 = errors;
if(errors === _errs861){
if(data363 && typeof data363 == "object" && !Array.isArray(data363)){
let missing59;
if(((((data363.id === undefined) && (missing59 = "id")) || ((data363.file === undefined) && (missing59 = "file"))) || ((data363.startLine === undefined) && (missing59 = "startLine"))) || ((data363.endLine === undefined) && (missing59 = "endLine"))){
const err753 = {};
if(vErrors === null){
vErrors = [err753];
}
else {
vErrors.push(err753);
}
errors++;
}
else {
if(data363.id !== undefined){
const _errs863 = errors;
if(typeof data363.id !== "string"){
const err754 = {};
if(vErrors === null){
vErrors = [err754];
}
else {
vErrors.push(err754);
}
errors++;
}
var valid139 = _errs863 === errors;
}
else {
var valid139 = true;
}
if(valid139){
if(data363.file !== undefined){
const _errs865 = errors;
if(typeof data363.file !== "string"){
const err755 = {};
if(vErrors === null){
vErrors = [err755];
}
else {
vErrors.push(err755);
}
errors++;
}
var valid139 = _errs865 === errors;
}
else {
var valid139 = true;
}
if(valid139){
if(data363.startLine !== undefined){
let data366 = data363.startLine;
const _errs867 = errors;
if(!(((typeof data366 == "number") && (!(data366 % 1) && !isNaN(data366))) && (isFinite(data366)))){
const err756 = {};
if(vErrors === null){
vErrors = [err756];
}
else {
vErrors.push(err756);
}
errors++;
}
if(errors === _errs867){
if((typeof data366 == "number") && (isFinite(data366))){
if(data366 > 9007199254740991 || isNaN(data366)){
const err757 = {};
if(vErrors === null){
vErrors = [err757];
}
else {
vErrors.push(err757);
}
errors++;
}
else {
if(data366 < 0 || isNaN(data366)){
const err758 = {};
if(vErrors === null){
vErrors = [err758];
}
else {
vErrors.push(err758);
}
errors++;
}
}
}
}
var valid139 = _errs867 === errors;
}
else {
var valid139 = true;
}
if(valid139){
if(data363.endLine !== undefined){
let data367 = data363.endLine;
const _errs869 = errors;
if(!(((typeof data367 == "number") && (!(data367 % 1) && !isNaN(data367))) && (isFinite(data367)))){
const err759 = {};
if(vErrors === null){
vErrors = [err759];
}
else {
vErrors.push(err759);
}
errors++;
}
if(errors === _errs869){
if((typeof data367 == "number") && (isFinite(data367))){
if(data367 > 9007199254740991 || isNaN(data367)){
const err760 = {};
if(vErrors === null){
vErrors = [err760];
}
else {
vErrors.push(err760);
}
errors++;
}
else {
if(data367 < 0 || isNaN(data367)){
const err761 = {};
if(vErrors === null){
vErrors = [err761];
}
else {
vErrors.push(err761);
}
errors++;
}
}
}
}
var valid139 = _errs869 === errors;
}
else {
var valid139 = true;
}
if(valid139){
if(data363.whole !== undefined){
const _errs871 = errors;
if(typeof data363.whole !== "boolean"){
const err762 = {};
if(vErrors === null){
vErrors = [err762];
}
else {
vErrors.push(err762);
}
errors++;
}
var valid139 = _errs871 === errors;
}
else {
var valid139 = true;
}
if(valid139){
if(data363.repair !== undefined){
const _errs873 = errors;
if(typeof data363.repair !== "boolean"){
const err763 = {};
if(vErrors === null){
vErrors = [err763];
}
else {
vErrors.push(err763);
}
errors++;
}
var valid139 = _errs873 === errors;
}
else {
var valid139 = true;
}
if(valid139){
if(data363.note !== undefined){
const _errs875 = errors;
if(typeof data363.note !== "string"){
const err764 = {};
if(vErrors === null){
vErrors = [err764];
}
else {
vErrors.push(err764);
}
errors++;
}
var valid139 = _errs875 === errors;
}
else {
var valid139 = true;
}
if(valid139){
if(data363.after !== undefined){
let data371 = data363.after;
const _errs877 = errors;
if(errors === _errs877){
if(Array.isArray(data371)){
var valid140 = true;
const len64 = data371.length;
for(let i36=0; i36<len64; i36++){
const _errs879 = errors;
if(typeof data371[i36] !== "string"){
const err765 = {};
if(vErrors === null){
vErrors = [err765];
}
else {
vErrors.push(err765);
}
errors++;
}
var valid140 = _errs879 === errors;
if(!valid140){
break;
}
}
}
else {
const err766 = {};
if(vErrors === null){
vErrors = [err766];
}
else {
vErrors.push(err766);
}
errors++;
}
}
var valid139 = _errs877 === errors;
}
else {
var valid139 = true;
}
if(valid139){
if(data363.context !== undefined){
let data373 = data363.context;
const _errs881 = errors;
if(errors === _errs881){
if(Array.isArray(data373)){
var valid141 = true;
const len65 = data373.length;
for(let i37=0; i37<len65; i37++){
const _errs883 = errors;
if(typeof data373[i37] !== "string"){
const err767 = {};
if(vErrors === null){
vErrors = [err767];
}
else {
vErrors.push(err767);
}
errors++;
}
var valid141 = _errs883 === errors;
if(!valid141){
break;
}
}
}
else {
const err768 = {};
if(vErrors === null){
vErrors = [err768];
}
else {
vErrors.push(err768);
}
errors++;
}
}
var valid139 = _errs881 === errors;
}
else {
var valid139 = true;
}
if(valid139){
if(data363.fate !== undefined){
let data375 = data363.fate;
const _errs885 = errors;
const _errs886 = errors;
let valid142 = false;
const _errs887 = errors;
if(errors === _errs887){
if(data375 && typeof data375 == "object" && !Array.isArray(data375)){
let missing60;
if((data375.moveTo === undefined) && (missing60 = "moveTo")){
const err769 = {};
if(vErrors === null){
vErrors = [err769];
}
else {
vErrors.push(err769);
}
errors++;
}
else {
if(data375.moveTo !== undefined){
if(typeof data375.moveTo !== "string"){
const err770 = {};
if(vErrors === null){
vErrors = [err770];
}
else {
vErrors.push(err770);
}
errors++;
}
}
}
}
else {
const err771 = {};
if(vErrors === null){
vErrors = [err771];
}
else {
vErrors.push(err771);
}
errors++;
}
}
var _valid24 = _errs887 === errors;
valid142 = valid142 || _valid24;
if(!valid142){
const _errs891 = errors;
if(errors === _errs891){
if(data375 && typeof data375 == "object" && !Array.isArray(data375)){
let missing61;
if((data375.remove === undefined) && (missing61 = "remove")){
const err772 = {};
if(vErrors === null){
vErrors = [err772];
}
else {
vErrors.push(err772);
}
errors++;
}
else {
if(data375.remove !== undefined){
let data377 = data375.remove;
if(typeof data377 !== "boolean"){
const err773 = {};
if(vErrors === null){
vErrors = [err773];
}
else {
vErrors.push(err773);
}
errors++;
}
if(true !== data377){
const err774 = {};
if(vErrors === null){
vErrors = [err774];
}
else {
vErrors.push(err774);
}
errors++;
}
}
}
}
else {
const err775 = {};
if(vErrors === null){
vErrors = [err775];
}
else {
vErrors.push(err775);
}
errors++;
}
}
var _valid24 = _errs891 === errors;
valid142 = valid142 || _valid24;
}
if(!valid142){
const err776 = {};
if(vErrors === null){
vErrors = [err776];
}
else {
vErrors.push(err776);
}
errors++;
}
else {
errors = _errs886;
if(vErrors !== null){
if(_errs886){
vErrors.length = _errs886;
}
else {
vErrors = null;
}
}
}
var valid139 = _errs885 === errors;
}
else {
var valid139 = true;
}
if(valid139){
if(data363.rewrite !== undefined){
let data378 = data363.rewrite;
const _errs895 = errors;
const _errs896 = errors;
let valid145 = false;
const _errs897 = errors;
if(errors === _errs897){
if(Array.isArray(data378)){
var valid146 = true;
const len66 = data378.length;
for(let i38=0; i38<len66; i38++){
let data379 = data378[i38];
const _errs899 = errors;
if(errors === _errs899){
if(data379 && typeof data379 == "object" && !Array.isArray(data379)){
let missing62;
if((((data379.start === undefined) && (missing62 = "start")) || ((data379.end === undefined) && (missing62 = "end"))) || ((data379.text === undefined) && (missing62 = "text"))){
const err777 = {};
if(vErrors === null){
vErrors = [err777];
}
else {
vErrors.push(err777);
}
errors++;
}
else {
if(data379.start !== undefined){
let data380 = data379.start;
const _errs901 = errors;
if(!(((typeof data380 == "number") && (!(data380 % 1) && !isNaN(data380))) && (isFinite(data380)))){
const err778 = {};
if(vErrors === null){
vErrors = [err778];
}
else {
vErrors.push(err778);
}
errors++;
}
if(errors === _errs901){
if((typeof data380 == "number") && (isFinite(data380))){
if(data380 > 9007199254740991 || isNaN(data380)){
const err779 = {};
if(vErrors === null){
vErrors = [err779];
}
else {
vErrors.push(err779);
}
errors++;
}
else {
if(data380 < 0 || isNaN(data380)){
const err780 = {};
if(vErrors === null){
vErrors = [err780];
}
else {
vErrors.push(err780);
}
errors++;
}
}
}
}
var valid147 = _errs901 === errors;
}
else {
var valid147 = true;
}
if(valid147){
if(data379.end !== undefined){
let data381 = data379.end;
const _errs903 = errors;
if(!(((typeof data381 == "number") && (!(data381 % 1) && !isNaN(data381))) && (isFinite(data381)))){
const err781 = {};
if(vErrors === null){
vErrors = [err781];
}
else {
vErrors.push(err781);
}
errors++;
}
if(errors === _errs903){
if((typeof data381 == "number") && (isFinite(data381))){
if(data381 > 9007199254740991 || isNaN(data381)){
const err782 = {};
if(vErrors === null){
vErrors = [err782];
}
else {
vErrors.push(err782);
}
errors++;
}
else {
if(data381 < 0 || isNaN(data381)){
const err783 = {};
if(vErrors === null){
vErrors = [err783];
}
else {
vErrors.push(err783);
}
errors++;
}
}
}
}
var valid147 = _errs903 === errors;
}
else {
var valid147 = true;
}
if(valid147){
if(data379.text !== undefined){
const _errs905 = errors;
if(typeof data379.text !== "string"){
const err784 = {};
if(vErrors === null){
vErrors = [err784];
}
else {
vErrors.push(err784);
}
errors++;
}
var valid147 = _errs905 === errors;
}
else {
var valid147 = true;
}
}
}
}
}
else {
const err785 = {};
if(vErrors === null){
vErrors = [err785];
}
else {
vErrors.push(err785);
}
errors++;
}
}
var valid146 = _errs899 === errors;
if(!valid146){
break;
}
}
}
else {
const err786 = {};
if(vErrors === null){
vErrors = [err786];
}
else {
vErrors.push(err786);
}
errors++;
}
}
var _valid25 = _errs897 === errors;
valid145 = valid145 || _valid25;
if(!valid145){
const _errs907 = errors;
if(typeof data378 !== "string"){
const err787 = {};
if(vErrors === null){
vErrors = [err787];
}
else {
vErrors.push(err787);
}
errors++;
}
var _valid25 = _errs907 === errors;
valid145 = valid145 || _valid25;
}
if(!valid145){
const err788 = {};
if(vErrors === null){
vErrors = [err788];
}
else {
vErrors.push(err788);
}
errors++;
}
else {
errors = _errs896;
if(vErrors !== null){
if(_errs896){
vErrors.length = _errs896;
}
else {
vErrors = null;
}
}
}
var valid139 = _errs895 === errors;
}
else {
var valid139 = true;
}
}
}
}
}
}
}
}
}
}
}
}
}
else {
const err789 = {};
if(vErrors === null){
vErrors = [err789];
}
else {
vErrors.push(err789);
}
errors++;
}
}
var valid138 = _errs861 === errors;
if(!valid138){
break;
}
}
}
else {
const err790 = {};
if(vErrors === null){
vErrors = [err790];
}
else {
vErrors.push(err790);
}
errors++;
}
}
var valid137 = _errs859 === errors;
}
else {
var valid137 = true;
}
if(valid137){
if(data.units !== undefined){
let data383 = data.units;
const _errs909 = errors;
if(errors === _errs909){
if(Array.isArray(data383)){
var valid148 = true;
const len67 = data383.length;
for(let i39=0; i39<len67; i39++){
let data384 = data383[i39];
const _errs911 = errors;
if(errors === _errs911){
if(data384 && typeof data384 == "object" && !Array.isArray(data384)){
let missing63;
if((((((((data384.id === undefined) && (missing63 = "id")) || ((data384.spots === undefined) && (missing63 = "spots"))) || ((data384.level === undefined) && (missing63 = "level"))) || ((data384.after === undefined) && (missing63 = "after"))) || ((data384.tier === undefined) && (missing63 = "tier"))) || ((data384.inputTokens === undefined) && (missing63 = "inputTokens"))) || ((data384.outputTokens === undefined) && (missing63 = "outputTokens"))){
const err791 = {};
if(vErrors === null){
vErrors = [err791];
}
else {
vErrors.push(err791);
}
errors++;
}
else {
if(data384.id !== undefined){
const _errs913 = errors;
if(typeof data384.id !== "string"){
const err792 = {};
if(vErrors === null){
vErrors = [err792];
}
else {
vErrors.push(err792);
}
errors++;
}
var valid149 = _errs913 === errors;
}
else {
var valid149 = true;
}
if(valid149){
if(data384.spots !== undefined){
let data386 = data384.spots;
const _errs915 = errors;
if(errors === _errs915){
if(Array.isArray(data386)){
var valid150 = true;
const len68 = data386.length;
for(let i40=0; i40<len68; i40++){
const _errs917 = errors;
if(typeof data386[i40] !== "string"){
const err793 = {};
if(vErrors === null){
vErrors = [err793];
}
else {
vErrors.push(err793);
}
errors++;
}
var valid150 = _errs917 === errors;
if(!valid150){
break;
}
}
}
else {
const err794 = {};
if(vErrors === null){
vErrors = [err794];
}
else {
vErrors.push(err794);
}
errors++;
}
}
var valid149 = _errs915 === errors;
}
else {
var valid149 = true;
}
if(valid149){
if(data384.level !== undefined){
let data388 = data384.level;
const _errs919 = errors;
if(!(((typeof data388 == "number") && (!(data388 % 1) && !isNaN(data388))) && (isFinite(data388)))){
const err795 = {};
if(vErrors === null){
vErrors = [err795];
}
else {
vErrors.push(err795);
}
errors++;
}
if(errors === _errs919){
if((typeof data388 == "number") && (isFinite(data388))){
if(data388 > 9007199254740991 || isNaN(data388)){
const err796 = {};
if(vErrors === null){
vErrors = [err796];
}
else {
vErrors.push(err796);
}
errors++;
}
else {
if(data388 < 0 || isNaN(data388)){
const err797 = {};
if(vErrors === null){
vErrors = [err797];
}
else {
vErrors.push(err797);
}
errors++;
}
}
}
}
var valid149 = _errs919 === errors;
}
else {
var valid149 = true;
}
if(valid149){
if(data384.after !== undefined){
let data389 = data384.after;
const _errs921 = errors;
if(errors === _errs921){
if(Array.isArray(data389)){
var valid151 = true;
const len69 = data389.length;
for(let i41=0; i41<len69; i41++){
const _errs923 = errors;
if(typeof data389[i41] !== "string"){
const err798 = {};
if(vErrors === null){
vErrors = [err798];
}
else {
vErrors.push(err798);
}
errors++;
}
var valid151 = _errs923 === errors;
if(!valid151){
break;
}
}
}
else {
const err799 = {};
if(vErrors === null){
vErrors = [err799];
}
else {
vErrors.push(err799);
}
errors++;
}
}
var valid149 = _errs921 === errors;
}
else {
var valid149 = true;
}
if(valid149){
if(data384.tier !== undefined){
let data391 = data384.tier;
const _errs925 = errors;
if(typeof data391 !== "string"){
const err800 = {};
if(vErrors === null){
vErrors = [err800];
}
else {
vErrors.push(err800);
}
errors++;
}
if(!((data391 === "main") || (data391 === "worker"))){
const err801 = {};
if(vErrors === null){
vErrors = [err801];
}
else {
vErrors.push(err801);
}
errors++;
}
var valid149 = _errs925 === errors;
}
else {
var valid149 = true;
}
if(valid149){
if(data384.inputTokens !== undefined){
let data392 = data384.inputTokens;
const _errs927 = errors;
if(!(((typeof data392 == "number") && (!(data392 % 1) && !isNaN(data392))) && (isFinite(data392)))){
const err802 = {};
if(vErrors === null){
vErrors = [err802];
}
else {
vErrors.push(err802);
}
errors++;
}
if(errors === _errs927){
if((typeof data392 == "number") && (isFinite(data392))){
if(data392 > 9007199254740991 || isNaN(data392)){
const err803 = {};
if(vErrors === null){
vErrors = [err803];
}
else {
vErrors.push(err803);
}
errors++;
}
else {
if(data392 < 0 || isNaN(data392)){
const err804 = {};
if(vErrors === null){
vErrors = [err804];
}
else {
vErrors.push(err804);
}
errors++;
}
}
}
}
var valid149 = _errs927 === errors;
}
else {
var valid149 = true;
}
if(valid149){
if(data384.outputTokens !== undefined){
let data393 = data384.outputTokens;
const _errs929 = errors;
if(!(((typeof data393 == "number") && (!(data393 % 1) && !isNaN(data393))) && (isFinite(data393)))){
const err805 = {};
if(vErrors === null){
vErrors = [err805];
}
else {
vErrors.push(err805);
}
errors++;
}
if(errors === _errs929){
if((typeof data393 == "number") && (isFinite(data393))){
if(data393 > 9007199254740991 || isNaN(data393)){
const err806 = {};
if(vErrors === null){
vErrors = [err806];
}
else {
vErrors.push(err806);
}
errors++;
}
else {
if(data393 < 0 || isNaN(data393)){
const err807 = {};
if(vErrors === null){
vErrors = [err807];
}
else {
vErrors.push(err807);
}
errors++;
}
}
}
}
var valid149 = _errs929 === errors;
}
else {
var valid149 = true;
}
if(valid149){
if(data384.sample !== undefined){
const _errs931 = errors;
if(typeof data384.sample !== "boolean"){
const err808 = {};
if(vErrors === null){
vErrors = [err808];
}
else {
vErrors.push(err808);
}
errors++;
}
var valid149 = _errs931 === errors;
}
else {
var valid149 = true;
}
}
}
}
}
}
}
}
}
}
else {
const err809 = {};
if(vErrors === null){
vErrors = [err809];
}
else {
vErrors.push(err809);
}
errors++;
}
}
var valid148 = _errs911 === errors;
if(!valid148){
break;
}
}
}
else {
const err810 = {};
if(vErrors === null){
vErrors = [err810];
}
else {
vErrors.push(err810);
}
errors++;
}
}
var valid137 = _errs909 === errors;
}
else {
var valid137 = true;
}
}
}
}
}
}
}
else {
const err811 = {};
if(vErrors === null){
vErrors = [err811];
}
else {
vErrors.push(err811);
}
errors++;
}
}
var _valid0 = _errs851 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 16];
}
else {
if(_valid0){
valid0 = true;
passing0 = 16;
}
const _errs933 = errors;
if(errors === _errs933){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing64;
if((((((data.v === undefined) && (missing64 = "v")) || ((data.at === undefined) && (missing64 = "at"))) || ((data.type === undefined) && (missing64 = "type"))) || ((data.spots === undefined) && (missing64 = "spots"))) || ((data.byUser === undefined) && (missing64 = "byUser"))){
const err812 = {};
if(vErrors === null){
vErrors = [err812];
}
else {
vErrors.push(err812);
}
errors++;
}
else {
if(data.v !== undefined){
let data395 = data.v;
const _errs935 = errors;
if(!((typeof data395 == "number") && (isFinite(data395)))){
const err813 = {};
if(vErrors === null){
vErrors = [err813];
}
else {
vErrors.push(err813);
}
errors++;
}
if(1 !== data395){
const err814 = {};
if(vErrors === null){
vErrors = [err814];
}
else {
vErrors.push(err814);
}
errors++;
}
var valid152 = _errs935 === errors;
}
else {
var valid152 = true;
}
if(valid152){
if(data.at !== undefined){
let data396 = data.at;
const _errs937 = errors;
if(!((typeof data396 == "number") && (isFinite(data396)))){
const err815 = {};
if(vErrors === null){
vErrors = [err815];
}
else {
vErrors.push(err815);
}
errors++;
}
var valid152 = _errs937 === errors;
}
else {
var valid152 = true;
}
if(valid152){
if(data.type !== undefined){
let data397 = data.type;
const _errs939 = errors;
if(typeof data397 !== "string"){
const err816 = {};
if(vErrors === null){
vErrors = [err816];
}
else {
vErrors.push(err816);
}
errors++;
}
if("reopened" !== data397){
const err817 = {};
if(vErrors === null){
vErrors = [err817];
}
else {
vErrors.push(err817);
}
errors++;
}
var valid152 = _errs939 === errors;
}
else {
var valid152 = true;
}
if(valid152){
if(data.spots !== undefined){
let data398 = data.spots;
const _errs941 = errors;
if(errors === _errs941){
if(Array.isArray(data398)){
var valid153 = true;
const len70 = data398.length;
for(let i42=0; i42<len70; i42++){
const _errs943 = errors;
if(typeof data398[i42] !== "string"){
const err818 = {};
if(vErrors === null){
vErrors = [err818];
}
else {
vErrors.push(err818);
}
errors++;
}
var valid153 = _errs943 === errors;
if(!valid153){
break;
}
}
}
else {
const err819 = {};
if(vErrors === null){
vErrors = [err819];
}
else {
vErrors.push(err819);
}
errors++;
}
}
var valid152 = _errs941 === errors;
}
else {
var valid152 = true;
}
if(valid152){
if(data.note !== undefined){
const _errs945 = errors;
if(typeof data.note !== "string"){
const err820 = {};
if(vErrors === null){
vErrors = [err820];
}
else {
vErrors.push(err820);
}
errors++;
}
var valid152 = _errs945 === errors;
}
else {
var valid152 = true;
}
if(valid152){
if(data.byUser !== undefined){
const _errs947 = errors;
if(typeof data.byUser !== "boolean"){
const err821 = {};
if(vErrors === null){
vErrors = [err821];
}
else {
vErrors.push(err821);
}
errors++;
}
var valid152 = _errs947 === errors;
}
else {
var valid152 = true;
}
}
}
}
}
}
}
}
else {
const err822 = {};
if(vErrors === null){
vErrors = [err822];
}
else {
vErrors.push(err822);
}
errors++;
}
}
var _valid0 = _errs933 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 17];
}
else {
if(_valid0){
valid0 = true;
passing0 = 17;
}
const _errs949 = errors;
if(errors === _errs949){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing65;
if((((data.v === undefined) && (missing65 = "v")) || ((data.at === undefined) && (missing65 = "at"))) || ((data.type === undefined) && (missing65 = "type"))){
const err823 = {};
if(vErrors === null){
vErrors = [err823];
}
else {
vErrors.push(err823);
}
errors++;
}
else {
if(data.v !== undefined){
let data402 = data.v;
const _errs951 = errors;
if(!((typeof data402 == "number") && (isFinite(data402)))){
const err824 = {};
if(vErrors === null){
vErrors = [err824];
}
else {
vErrors.push(err824);
}
errors++;
}
if(1 !== data402){
const err825 = {};
if(vErrors === null){
vErrors = [err825];
}
else {
vErrors.push(err825);
}
errors++;
}
var valid154 = _errs951 === errors;
}
else {
var valid154 = true;
}
if(valid154){
if(data.at !== undefined){
let data403 = data.at;
const _errs953 = errors;
if(!((typeof data403 == "number") && (isFinite(data403)))){
const err826 = {};
if(vErrors === null){
vErrors = [err826];
}
else {
vErrors.push(err826);
}
errors++;
}
var valid154 = _errs953 === errors;
}
else {
var valid154 = true;
}
if(valid154){
if(data.type !== undefined){
let data404 = data.type;
const _errs955 = errors;
if(typeof data404 !== "string"){
const err827 = {};
if(vErrors === null){
vErrors = [err827];
}
else {
vErrors.push(err827);
}
errors++;
}
if("applied" !== data404){
const err828 = {};
if(vErrors === null){
vErrors = [err828];
}
else {
vErrors.push(err828);
}
errors++;
}
var valid154 = _errs955 === errors;
}
else {
var valid154 = true;
}
if(valid154){
if(data.changed !== undefined){
let data405 = data.changed;
const _errs957 = errors;
if(errors === _errs957){
if(Array.isArray(data405)){
var valid155 = true;
const len71 = data405.length;
for(let i43=0; i43<len71; i43++){
const _errs959 = errors;
if(typeof data405[i43] !== "string"){
const err829 = {};
if(vErrors === null){
vErrors = [err829];
}
else {
vErrors.push(err829);
}
errors++;
}
var valid155 = _errs959 === errors;
if(!valid155){
break;
}
}
}
else {
const err830 = {};
if(vErrors === null){
vErrors = [err830];
}
else {
vErrors.push(err830);
}
errors++;
}
}
var valid154 = _errs957 === errors;
}
else {
var valid154 = true;
}
}
}
}
}
}
else {
const err831 = {};
if(vErrors === null){
vErrors = [err831];
}
else {
vErrors.push(err831);
}
errors++;
}
}
var _valid0 = _errs949 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 18];
}
else {
if(_valid0){
valid0 = true;
passing0 = 18;
}
const _errs961 = errors;
if(errors === _errs961){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing66;
if(((((data.v === undefined) && (missing66 = "v")) || ((data.at === undefined) && (missing66 = "at"))) || ((data.type === undefined) && (missing66 = "type"))) || ((data.afterword === undefined) && (missing66 = "afterword"))){
const err832 = {};
if(vErrors === null){
vErrors = [err832];
}
else {
vErrors.push(err832);
}
errors++;
}
else {
if(data.v !== undefined){
let data407 = data.v;
const _errs963 = errors;
if(!((typeof data407 == "number") && (isFinite(data407)))){
const err833 = {};
if(vErrors === null){
vErrors = [err833];
}
else {
vErrors.push(err833);
}
errors++;
}
if(1 !== data407){
const err834 = {};
if(vErrors === null){
vErrors = [err834];
}
else {
vErrors.push(err834);
}
errors++;
}
var valid156 = _errs963 === errors;
}
else {
var valid156 = true;
}
if(valid156){
if(data.at !== undefined){
let data408 = data.at;
const _errs965 = errors;
if(!((typeof data408 == "number") && (isFinite(data408)))){
const err835 = {};
if(vErrors === null){
vErrors = [err835];
}
else {
vErrors.push(err835);
}
errors++;
}
var valid156 = _errs965 === errors;
}
else {
var valid156 = true;
}
if(valid156){
if(data.type !== undefined){
let data409 = data.type;
const _errs967 = errors;
if(typeof data409 !== "string"){
const err836 = {};
if(vErrors === null){
vErrors = [err836];
}
else {
vErrors.push(err836);
}
errors++;
}
if("rescanned" !== data409){
const err837 = {};
if(vErrors === null){
vErrors = [err837];
}
else {
vErrors.push(err837);
}
errors++;
}
var valid156 = _errs967 === errors;
}
else {
var valid156 = true;
}
if(valid156){
if(data.afterword !== undefined){
let data410 = data.afterword;
const _errs969 = errors;
if(errors === _errs969){
if(data410 && typeof data410 == "object" && !Array.isArray(data410)){
let missing67;
if((data410.uncovered === undefined) && (missing67 = "uncovered")){
const err838 = {};
if(vErrors === null){
vErrors = [err838];
}
else {
vErrors.push(err838);
}
errors++;
}
else {
if(data410.stillMatching !== undefined){
let data411 = data410.stillMatching;
const _errs971 = errors;
if(errors === _errs971){
if(data411 && typeof data411 == "object" && !Array.isArray(data411)){
let missing68;
if(((data411.count === undefined) && (missing68 = "count")) || ((data411.first === undefined) && (missing68 = "first"))){
const err839 = {};
if(vErrors === null){
vErrors = [err839];
}
else {
vErrors.push(err839);
}
errors++;
}
else {
if(data411.count !== undefined){
let data412 = data411.count;
const _errs973 = errors;
if(!(((typeof data412 == "number") && (!(data412 % 1) && !isNaN(data412))) && (isFinite(data412)))){
const err840 = {};
if(vErrors === null){
vErrors = [err840];
}
else {
vErrors.push(err840);
}
errors++;
}
if(errors === _errs973){
if((typeof data412 == "number") && (isFinite(data412))){
if(data412 > 9007199254740991 || isNaN(data412)){
const err841 = {};
if(vErrors === null){
vErrors = [err841];
}
else {
vErrors.push(err841);
}
errors++;
}
else {
if(data412 < 0 || isNaN(data412)){
const err842 = {};
if(vErrors === null){
vErrors = [err842];
}
else {
vErrors.push(err842);
}
errors++;
}
}
}
}
var valid158 = _errs973 === errors;
}
else {
var valid158 = true;
}
if(valid158){
if(data411.first !== undefined){
let data413 = data411.first;
const _errs975 = errors;
if(errors === _errs975){
if(Array.isArray(data413)){
var valid159 = true;
const len72 = data413.length;
for(let i44=0; i44<len72; i44++){
let data414 = data413[i44];
const _errs977 = errors;
if(errors === _errs977){
if(data414 && typeof data414 == "object" && !Array.isArray(data414)){
let missing69;
if(((data414.file === undefined) && (missing69 = "file")) || ((data414.line === undefined) && (missing69 = "line"))){
const err843 = {};
if(vErrors === null){
vErrors = [err843];
}
else {
vErrors.push(err843);
}
errors++;
}
else {
if(data414.file !== undefined){
const _errs979 = errors;
if(typeof data414.file !== "string"){
const err844 = {};
if(vErrors === null){
vErrors = [err844];
}
else {
vErrors.push(err844);
}
errors++;
}
var valid160 = _errs979 === errors;
}
else {
var valid160 = true;
}
if(valid160){
if(data414.line !== undefined){
let data416 = data414.line;
const _errs981 = errors;
if(!(((typeof data416 == "number") && (!(data416 % 1) && !isNaN(data416))) && (isFinite(data416)))){
const err845 = {};
if(vErrors === null){
vErrors = [err845];
}
else {
vErrors.push(err845);
}
errors++;
}
if(errors === _errs981){
if((typeof data416 == "number") && (isFinite(data416))){
if(data416 > 9007199254740991 || isNaN(data416)){
const err846 = {};
if(vErrors === null){
vErrors = [err846];
}
else {
vErrors.push(err846);
}
errors++;
}
else {
if(data416 < 0 || isNaN(data416)){
const err847 = {};
if(vErrors === null){
vErrors = [err847];
}
else {
vErrors.push(err847);
}
errors++;
}
}
}
}
var valid160 = _errs981 === errors;
}
else {
var valid160 = true;
}
}
}
}
else {
const err848 = {};
if(vErrors === null){
vErrors = [err848];
}
else {
vErrors.push(err848);
}
errors++;
}
}
var valid159 = _errs977 === errors;
if(!valid159){
break;
}
}
}
else {
const err849 = {};
if(vErrors === null){
vErrors = [err849];
}
else {
vErrors.push(err849);
}
errors++;
}
}
var valid158 = _errs975 === errors;
}
else {
var valid158 = true;
}
}
}
}
else {
const err850 = {};
if(vErrors === null){
vErrors = [err850];
}
else {
vErrors.push(err850);
}
errors++;
}
}
var valid157 = _errs971 === errors;
}
else {
var valid157 = true;
}
if(valid157){
if(data410.skippedButMatching !== undefined){
let data417 = data410.skippedButMatching;
const _errs983 = errors;
if(errors === _errs983){
if(Array.isArray(data417)){
var valid161 = true;
const len73 = data417.length;
for(let i45=0; i45<len73; i45++){
const _errs985 = errors;
if(typeof data417[i45] !== "string"){
const err851 = {};
if(vErrors === null){
vErrors = [err851];
}
else {
vErrors.push(err851);
}
errors++;
}
var valid161 = _errs985 === errors;
if(!valid161){
break;
}
}
}
else {
const err852 = {};
if(vErrors === null){
vErrors = [err852];
}
else {
vErrors.push(err852);
}
errors++;
}
}
var valid157 = _errs983 === errors;
}
else {
var valid157 = true;
}
if(valid157){
if(data410.uncovered !== undefined){
let data419 = data410.uncovered;
const _errs987 = errors;
if(errors === _errs987){
if(data419 && typeof data419 == "object" && !Array.isArray(data419)){
let missing70;
if(((data419.basis === undefined) && (missing70 = "basis")) || ((data419.files === undefined) && (missing70 = "files"))){
const err853 = {};
if(vErrors === null){
vErrors = [err853];
}
else {
vErrors.push(err853);
}
errors++;
}
else {
if(data419.basis !== undefined){
let data420 = data419.basis;
const _errs989 = errors;
if(typeof data420 !== "string"){
const err854 = {};
if(vErrors === null){
vErrors = [err854];
}
else {
vErrors.push(err854);
}
errors++;
}
if(!((data420 === "lcov") || (data420 === "guess"))){
const err855 = {};
if(vErrors === null){
vErrors = [err855];
}
else {
vErrors.push(err855);
}
errors++;
}
var valid162 = _errs989 === errors;
}
else {
var valid162 = true;
}
if(valid162){
if(data419.files !== undefined){
let data421 = data419.files;
const _errs991 = errors;
if(errors === _errs991){
if(Array.isArray(data421)){
var valid163 = true;
const len74 = data421.length;
for(let i46=0; i46<len74; i46++){
const _errs993 = errors;
if(typeof data421[i46] !== "string"){
const err856 = {};
if(vErrors === null){
vErrors = [err856];
}
else {
vErrors.push(err856);
}
errors++;
}
var valid163 = _errs993 === errors;
if(!valid163){
break;
}
}
}
else {
const err857 = {};
if(vErrors === null){
vErrors = [err857];
}
else {
vErrors.push(err857);
}
errors++;
}
}
var valid162 = _errs991 === errors;
}
else {
var valid162 = true;
}
if(valid162){
if(data419.note !== undefined){
const _errs995 = errors;
if(typeof data419.note !== "string"){
const err858 = {};
if(vErrors === null){
vErrors = [err858];
}
else {
vErrors.push(err858);
}
errors++;
}
var valid162 = _errs995 === errors;
}
else {
var valid162 = true;
}
}
}
}
}
else {
const err859 = {};
if(vErrors === null){
vErrors = [err859];
}
else {
vErrors.push(err859);
}
errors++;
}
}
var valid157 = _errs987 === errors;
}
else {
var valid157 = true;
}
}
}
}
}
else {
const err860 = {};
if(vErrors === null){
vErrors = [err860];
}
else {
vErrors.push(err860);
}
errors++;
}
}
var valid156 = _errs969 === errors;
}
else {
var valid156 = true;
}
}
}
}
}
}
else {
const err861 = {};
if(vErrors === null){
vErrors = [err861];
}
else {
vErrors.push(err861);
}
errors++;
}
}
var _valid0 = _errs961 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 19];
}
else {
if(_valid0){
valid0 = true;
passing0 = 19;
}
const _errs997 = errors;
if(errors === _errs997){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing71;
if(((((data.v === undefined) && (missing71 = "v")) || ((data.at === undefined) && (missing71 = "at"))) || ((data.type === undefined) && (missing71 = "type"))) || ((data.cause === undefined) && (missing71 = "cause"))){
const err862 = {};
if(vErrors === null){
vErrors = [err862];
}
else {
vErrors.push(err862);
}
errors++;
}
else {
if(data.v !== undefined){
let data424 = data.v;
const _errs999 = errors;
if(!((typeof data424 == "number") && (isFinite(data424)))){
const err863 = {};
if(vErrors === null){
vErrors = [err863];
}
else {
vErrors.push(err863);
}
errors++;
}
if(1 !== data424){
const err864 = {};
if(vErrors === null){
vErrors = [err864];
}
else {
vErrors.push(err864);
}
errors++;
}
var valid164 = _errs999 === errors;
}
else {
var valid164 = true;
}
if(valid164){
if(data.at !== undefined){
let data425 = data.at;
const _errs1001 = errors;
if(!((typeof data425 == "number") && (isFinite(data425)))){
const err865 = {};
if(vErrors === null){
vErrors = [err865];
}
else {
vErrors.push(err865);
}
errors++;
}
var valid164 = _errs1001 === errors;
}
else {
var valid164 = true;
}
if(valid164){
if(data.type !== undefined){
let data426 = data.type;
const _errs1003 = errors;
if(typeof data426 !== "string"){
const err866 = {};
if(vErrors === null){
vErrors = [err866];
}
else {
vErrors.push(err866);
}
errors++;
}
if("undoing" !== data426){
const err867 = {};
if(vErrors === null){
vErrors = [err867];
}
else {
vErrors.push(err867);
}
errors++;
}
var valid164 = _errs1003 === errors;
}
else {
var valid164 = true;
}
if(valid164){
if(data.cause !== undefined){
let data427 = data.cause;
const _errs1005 = errors;
if(typeof data427 !== "string"){
const err868 = {};
if(vErrors === null){
vErrors = [err868];
}
else {
vErrors.push(err868);
}
errors++;
}
if(!((((((((((data427 === "gate") || (data427 === "write-failed")) || (data427 === "all-or-nothing")) || (data427 === "interrupted")) || (data427 === "killed")) || (data427 === "requested")) || (data427 === "format")) || (data427 === "check")) || (data427 === "changed")) || (data427 === "trial"))){
const err869 = {};
if(vErrors === null){
vErrors = [err869];
}
else {
vErrors.push(err869);
}
errors++;
}
var valid164 = _errs1005 === errors;
}
else {
var valid164 = true;
}
if(valid164){
if(data.detail !== undefined){
const _errs1007 = errors;
if(typeof data.detail !== "string"){
const err870 = {};
if(vErrors === null){
vErrors = [err870];
}
else {
vErrors.push(err870);
}
errors++;
}
var valid164 = _errs1007 === errors;
}
else {
var valid164 = true;
}
if(valid164){
if(data.copies !== undefined){
let data429 = data.copies;
const _errs1009 = errors;
if(errors === _errs1009){
if(Array.isArray(data429)){
var valid165 = true;
const len75 = data429.length;
for(let i47=0; i47<len75; i47++){
let data430 = data429[i47];
const _errs1011 = errors;
if(errors === _errs1011){
if(data430 && typeof data430 == "object" && !Array.isArray(data430)){
let missing72;
if((((data430.file === undefined) && (missing72 = "file")) || ((data430.copy === undefined) && (missing72 = "copy"))) || ((data430.edited === undefined) && (missing72 = "edited"))){
const err871 = {};
if(vErrors === null){
vErrors = [err871];
}
else {
vErrors.push(err871);
}
errors++;
}
else {
if(data430.file !== undefined){
const _errs1013 = errors;
if(typeof data430.file !== "string"){
const err872 = {};
if(vErrors === null){
vErrors = [err872];
}
else {
vErrors.push(err872);
}
errors++;
}
var valid166 = _errs1013 === errors;
}
else {
var valid166 = true;
}
if(valid166){
if(data430.copy !== undefined){
const _errs1015 = errors;
if(typeof data430.copy !== "string"){
const err873 = {};
if(vErrors === null){
vErrors = [err873];
}
else {
vErrors.push(err873);
}
errors++;
}
var valid166 = _errs1015 === errors;
}
else {
var valid166 = true;
}
if(valid166){
if(data430.edited !== undefined){
const _errs1017 = errors;
if(typeof data430.edited !== "boolean"){
const err874 = {};
if(vErrors === null){
vErrors = [err874];
}
else {
vErrors.push(err874);
}
errors++;
}
var valid166 = _errs1017 === errors;
}
else {
var valid166 = true;
}
}
}
}
}
else {
const err875 = {};
if(vErrors === null){
vErrors = [err875];
}
else {
vErrors.push(err875);
}
errors++;
}
}
var valid165 = _errs1011 === errors;
if(!valid165){
break;
}
}
}
else {
const err876 = {};
if(vErrors === null){
vErrors = [err876];
}
else {
vErrors.push(err876);
}
errors++;
}
}
var valid164 = _errs1009 === errors;
}
else {
var valid164 = true;
}
}
}
}
}
}
}
}
else {
const err877 = {};
if(vErrors === null){
vErrors = [err877];
}
else {
vErrors.push(err877);
}
errors++;
}
}
var _valid0 = _errs997 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 20];
}
else {
if(_valid0){
valid0 = true;
passing0 = 20;
}
const _errs1019 = errors;
if(errors === _errs1019){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing73;
if(((((data.v === undefined) && (missing73 = "v")) || ((data.at === undefined) && (missing73 = "at"))) || ((data.type === undefined) && (missing73 = "type"))) || ((data.kept === undefined) && (missing73 = "kept"))){
const err878 = {};
if(vErrors === null){
vErrors = [err878];
}
else {
vErrors.push(err878);
}
errors++;
}
else {
if(data.v !== undefined){
let data434 = data.v;
const _errs1021 = errors;
if(!((typeof data434 == "number") && (isFinite(data434)))){
const err879 = {};
if(vErrors === null){
vErrors = [err879];
}
else {
vErrors.push(err879);
}
errors++;
}
if(1 !== data434){
const err880 = {};
if(vErrors === null){
vErrors = [err880];
}
else {
vErrors.push(err880);
}
errors++;
}
var valid167 = _errs1021 === errors;
}
else {
var valid167 = true;
}
if(valid167){
if(data.at !== undefined){
let data435 = data.at;
const _errs1023 = errors;
if(!((typeof data435 == "number") && (isFinite(data435)))){
const err881 = {};
if(vErrors === null){
vErrors = [err881];
}
else {
vErrors.push(err881);
}
errors++;
}
var valid167 = _errs1023 === errors;
}
else {
var valid167 = true;
}
if(valid167){
if(data.type !== undefined){
let data436 = data.type;
const _errs1025 = errors;
if(typeof data436 !== "string"){
const err882 = {};
if(vErrors === null){
vErrors = [err882];
}
else {
vErrors.push(err882);
}
errors++;
}
if("undone" !== data436){
const err883 = {};
if(vErrors === null){
vErrors = [err883];
}
else {
vErrors.push(err883);
}
errors++;
}
var valid167 = _errs1025 === errors;
}
else {
var valid167 = true;
}
if(valid167){
if(data.kept !== undefined){
let data437 = data.kept;
const _errs1027 = errors;
if(errors === _errs1027){
if(Array.isArray(data437)){
var valid168 = true;
const len76 = data437.length;
for(let i48=0; i48<len76; i48++){
let data438 = data437[i48];
const _errs1029 = errors;
if(errors === _errs1029){
if(data438 && typeof data438 == "object" && !Array.isArray(data438)){
let missing74;
if(((data438.file === undefined) && (missing74 = "file")) || ((data438.reason === undefined) && (missing74 = "reason"))){
const err884 = {};
if(vErrors === null){
vErrors = [err884];
}
else {
vErrors.push(err884);
}
errors++;
}
else {
if(data438.file !== undefined){
const _errs1031 = errors;
if(typeof data438.file !== "string"){
const err885 = {};
if(vErrors === null){
vErrors = [err885];
}
else {
vErrors.push(err885);
}
errors++;
}
var valid169 = _errs1031 === errors;
}
else {
var valid169 = true;
}
if(valid169){
if(data438.reason !== undefined){
const _errs1033 = errors;
if(typeof data438.reason !== "string"){
const err886 = {};
if(vErrors === null){
vErrors = [err886];
}
else {
vErrors.push(err886);
}
errors++;
}
var valid169 = _errs1033 === errors;
}
else {
var valid169 = true;
}
}
}
}
else {
const err887 = {};
if(vErrors === null){
vErrors = [err887];
}
else {
vErrors.push(err887);
}
errors++;
}
}
var valid168 = _errs1029 === errors;
if(!valid168){
break;
}
}
}
else {
const err888 = {};
if(vErrors === null){
vErrors = [err888];
}
else {
vErrors.push(err888);
}
errors++;
}
}
var valid167 = _errs1027 === errors;
}
else {
var valid167 = true;
}
}
}
}
}
}
else {
const err889 = {};
if(vErrors === null){
vErrors = [err889];
}
else {
vErrors.push(err889);
}
errors++;
}
}
var _valid0 = _errs1019 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 21];
}
else {
if(_valid0){
valid0 = true;
passing0 = 21;
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
if(!valid0){
const err890 = {};
if(vErrors === null){
vErrors = [err890];
}
else {
vErrors.push(err890);
}
errors++;
validate10.errors = vErrors;
return false;
}
else {
errors = _errs0;
if(vErrors !== null){
if(_errs0){
vErrors.length = _errs0;
}
else {
vErrors = null;
}
}
}
validate10.errors = vErrors;
return errors === 0;
}
