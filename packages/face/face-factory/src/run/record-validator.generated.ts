// Generated from zod by `npm run generate`. Do not edit.
// @ts-nocheck

export const isRunRecord: (value: unknown) => boolean = validate10;
const schema11 = {"$schema":"http://json-schema.org/draft-07/schema#","title":"CoalFace run record","oneOf":[{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"started"},"install":{"type":"string"}},"required":["v","at","type","install"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"planned"},"plan":{"type":"object","properties":{"job":{"type":"object","properties":{"$schema":{"type":"string"},"task":{"type":"string","minLength":1,"description":"What to do at each spot."},"find":{"description":"Makes one spot for each matching line.","type":"object","properties":{"text":{"description":"Literal text within one line.","type":"string","minLength":1},"regex":{"description":"A JavaScript regular expression, tried on each line.","type":"string","minLength":1},"word":{"description":"Match whole words only.","type":"boolean"},"globs":{"description":"Search only these paths. A leading ! leaves paths out.","type":"array","items":{"type":"string","minLength":1}}},"additionalProperties":false},"replace":{"description":"Replace each match of find with this, without any worker.","type":"string"},"spots":{"type":"array","items":{"type":"object","properties":{"id":{"anyOf":[{"type":"string","pattern":"^[^\\s:,|*`]{1,200}$"},{"type":"integer","minimum":0,"maximum":9007199254740991}]},"file":{"type":"string","minLength":1,"description":"From the project's root. Without lines it may be a new file."},"startLine":{"type":"integer","minimum":1,"maximum":9007199254740991},"endLine":{"type":"integer","minimum":1,"maximum":9007199254740991},"note":{"description":"For this spot's worker.","type":"string"},"after":{"description":"Spots that must be done first.","type":"array","items":{"anyOf":[{"type":"string","pattern":"^[^\\s:,|*`]{1,200}$"},{"type":"integer","minimum":0,"maximum":9007199254740991}]}}},"required":["file"],"additionalProperties":false}},"reach":{"description":"How many lines either side of a spot may be edited. Default 3.","anyOf":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"string","const":"file"}]},"digest":{"description":"What every worker needs to know.","type":"string"},"invariants":{"description":"Rules for each edited spot's new text.","type":"array","items":{"type":"object","properties":{"rule":{"type":"string","minLength":1},"mustMatch":{"type":"string","minLength":1},"mustNotMatch":{"type":"string","minLength":1}},"required":["rule"],"additionalProperties":false}},"gate":{"description":"A command that must exit 0 after the edits, or they are rolled back.","type":"string","minLength":1},"lcov":{"description":"A coverage file, read after the gate to name untested edits.","type":"string","minLength":1},"shape":{"type":"string","enum":["flat","chain","invariant","holistic","solo"]},"allOrNothing":{"description":"Apply nothing unless every spot is edited or skipped.","type":"boolean"}},"required":["task"],"additionalProperties":false,"title":"CoalFace job"},"labels":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"type":"string"}},"files":{"type":"array","items":{"type":"object","properties":{"file":{"type":"string"},"blob":{"anyOf":[{"type":"array","items":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991}],"additionalItems":false,"minItems":2,"maxItems":2,"description":"Offset and length in the run's blobs file."},{"type":"null"}]}},"required":["file","blob"]}},"spots":{"type":"array","items":{"type":"object","properties":{"id":{"type":"string"},"file":{"type":"string"},"startLine":{"type":"integer","minimum":0,"maximum":9007199254740991},"endLine":{"type":"integer","minimum":0,"maximum":9007199254740991},"whole":{"type":"boolean"},"note":{"type":"string"},"after":{"type":"array","items":{"type":"string"}},"fate":{"anyOf":[{"type":"object","properties":{"moveTo":{"type":"string"}},"required":["moveTo"]},{"type":"object","properties":{"remove":{"type":"boolean","const":true}},"required":["remove"]}]}},"required":["id","file","startLine","endLine"]}},"searched":{"type":"integer","minimum":0,"maximum":9007199254740991},"unread":{"type":"array","items":{"type":"object","properties":{"file":{"type":"string"},"reason":{"type":"string"}},"required":["file","reason"]}},"excluded":{"type":"array","items":{"type":"string"}},"units":{"type":"array","items":{"type":"object","properties":{"id":{"type":"string"},"spots":{"type":"array","items":{"type":"string"}},"level":{"type":"integer","minimum":0,"maximum":9007199254740991},"after":{"type":"array","items":{"type":"string"}},"tier":{"type":"string","enum":["main","worker"]},"inputTokens":{"type":"integer","minimum":0,"maximum":9007199254740991},"outputTokens":{"type":"integer","minimum":0,"maximum":9007199254740991}},"required":["id","spots","level","after","tier","inputTokens","outputTokens"]}},"width":{"type":"integer","minimum":0,"maximum":9007199254740991},"pricing":{"type":"object","properties":{"main":{"type":"object","properties":{"input":{"type":"number","minimum":0},"output":{"type":"number","minimum":0},"cacheRead":{"type":"number","minimum":0},"cacheWrite":{"type":"number","minimum":0}},"required":["input","output"]},"worker":{"type":"object","properties":{"input":{"type":"number","minimum":0},"output":{"type":"number","minimum":0},"cacheRead":{"type":"number","minimum":0},"cacheWrite":{"type":"number","minimum":0}},"required":["input","output"]}}},"estimate":{"type":"object","properties":{"soloUsd":{"type":"number","minimum":0},"swarmUsd":{"type":"number","minimum":0},"narrowedFrom":{"type":"integer","minimum":0,"maximum":9007199254740991}}},"scout":{"type":"object","properties":{"input":{"type":"number"},"output":{"type":"number"},"tokensReported":{"type":"boolean"},"usd":{"type":"number","minimum":0},"usdReported":{"type":"boolean"}},"required":["input","output","tokensReported","usdReported"]}},"required":["job","labels","files","spots","searched","unread","excluded","units","width","pricing","estimate"]}},"required":["v","at","type","plan"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"allowed"},"maxCostUsd":{"type":"number","minimum":0},"gateStartsRed":{"type":"boolean"}},"required":["v","at","type"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"ordered"},"unit":{"type":"string"}},"required":["v","at","type","unit"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"spawned"},"unit":{"type":"string"},"tree":{"type":"object","properties":{"tag":{"type":"string","minLength":8},"leader":{"type":"object","properties":{"pid":{"type":"integer","minimum":0,"maximum":9007199254740991},"boot":{"type":"string"},"started":{"type":"string"},"namespace":{"type":"string"}},"required":["pid","boot"]}},"required":["tag","leader"]}},"required":["v","at","type","tree"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"replaced"},"verdicts":{"type":"array","items":{"anyOf":[{"type":"object","properties":{"spot":{"type":"string"},"kind":{"type":"string","const":"edit"},"edits":{"type":"array","items":{"type":"object","properties":{"start":{"type":"integer","minimum":0,"maximum":9007199254740991},"end":{"type":"integer","minimum":0,"maximum":9007199254740991},"text":{"type":"string"}},"required":["start","end","text"]}},"fate":{"anyOf":[{"type":"object","properties":{"moveTo":{"type":"string"}},"required":["moveTo"]},{"type":"object","properties":{"remove":{"type":"boolean","const":true}},"required":["remove"]}]}},"required":["spot","kind","edits"]},{"type":"object","properties":{"spot":{"type":"string"},"reason":{"type":"string"},"kind":{"type":"string","enum":["skip","finding","reject","flag","quarantine","blocked"]}},"required":["spot","reason","kind"]}]}}},"required":["v","at","type","verdicts"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"returned"},"unit":{"type":"string"},"verdicts":{"type":"array","items":{"anyOf":[{"type":"object","properties":{"spot":{"type":"string"},"kind":{"type":"string","const":"edit"},"edits":{"type":"array","items":{"type":"object","properties":{"start":{"type":"integer","minimum":0,"maximum":9007199254740991},"end":{"type":"integer","minimum":0,"maximum":9007199254740991},"text":{"type":"string"}},"required":["start","end","text"]}},"fate":{"anyOf":[{"type":"object","properties":{"moveTo":{"type":"string"}},"required":["moveTo"]},{"type":"object","properties":{"remove":{"type":"boolean","const":true}},"required":["remove"]}]}},"required":["spot","kind","edits"]},{"type":"object","properties":{"spot":{"type":"string"},"reason":{"type":"string"},"kind":{"type":"string","enum":["skip","finding","reject","flag","quarantine","blocked"]}},"required":["spot","reason","kind"]}]}},"friction":{"type":"string"},"spend":{"type":"object","properties":{"input":{"type":"number"},"output":{"type":"number"},"tokensReported":{"type":"boolean"},"usd":{"type":"number","minimum":0},"usdReported":{"type":"boolean"}},"required":["input","output","tokensReported","usdReported"]}},"required":["v","at","type","unit","verdicts","spend"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"lost"},"unit":{"type":"string"},"reason":{"type":"string"},"spend":{"type":"object","properties":{"input":{"type":"number"},"output":{"type":"number"},"tokensReported":{"type":"boolean"},"usd":{"type":"number","minimum":0},"usdReported":{"type":"boolean"}},"required":["input","output","tokensReported","usdReported"]}},"required":["v","at","type","unit","reason","spend"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"requeued"},"unit":{"type":"string"},"throttled":{"type":"boolean"},"spend":{"type":"object","properties":{"input":{"type":"number"},"output":{"type":"number"},"tokensReported":{"type":"boolean"},"usd":{"type":"number","minimum":0},"usdReported":{"type":"boolean"}},"required":["input","output","tokensReported","usdReported"]}},"required":["v","at","type","unit","throttled"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"stopped"},"stop":{"type":"object","properties":{"cause":{"type":"string","enum":["usage-limit","rate-limit","unavailable","budget","interrupted","gate-red","too-costly"]},"detail":{"type":"string"},"resetsAt":{"type":"number"},"neededUsd":{"type":"number","minimum":0}},"required":["cause"]}},"required":["v","at","type","stop"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"gate"},"when":{"type":"string","enum":["before","after","restored"]},"result":{"type":"object","properties":{"command":{"type":"string"},"status":{"type":"string","enum":["green","red","timeout"]},"exitCode":{"anyOf":[{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},{"type":"null"}]},"output":{"type":"string"}},"required":["command","status","exitCode","output"]}},"required":["v","at","type","when","result"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"applying"},"gate":{"type":"string"},"writes":{"type":"array","items":{"type":"object","properties":{"file":{"type":"string"},"before":{"anyOf":[{"type":"array","items":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991}],"additionalItems":false,"minItems":2,"maxItems":2,"description":"Offset and length in the run's blobs file."},{"type":"null"}]},"after":{"type":"array","items":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991}],"additionalItems":false,"minItems":2,"maxItems":2,"description":"Offset and length in the run's blobs file."}},"required":["file","before","after"]}},"folders":{"type":"array","items":{"type":"string"}},"flagged":{"type":"array","items":{"type":"object","properties":{"spot":{"type":"string"},"reason":{"type":"string"}},"required":["spot","reason"]}},"violations":{"type":"array","items":{"type":"object","properties":{"file":{"type":"string"},"line":{"type":"integer","minimum":0,"maximum":9007199254740991},"rule":{"type":"string"}},"required":["file","line","rule"]}}},"required":["v","at","type","writes","folders","flagged","violations"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"applied"}},"required":["v","at","type"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"rescanned"},"afterword":{"type":"object","properties":{"stillMatching":{"type":"object","properties":{"count":{"type":"integer","minimum":0,"maximum":9007199254740991},"first":{"type":"array","items":{"type":"object","properties":{"file":{"type":"string"},"line":{"type":"integer","minimum":0,"maximum":9007199254740991}},"required":["file","line"]}}},"required":["count","first"]},"uncovered":{"type":"object","properties":{"basis":{"type":"string","enum":["lcov","guess"]},"files":{"type":"array","items":{"type":"string"}},"note":{"type":"string"}},"required":["basis","files"]}},"required":["uncovered"]}},"required":["v","at","type","afterword"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"undoing"},"cause":{"type":"string","enum":["gate","write-failed","all-or-nothing","interrupted","killed","requested"]},"detail":{"type":"string"}},"required":["v","at","type","cause"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"undone"},"kept":{"type":"array","items":{"type":"object","properties":{"file":{"type":"string"},"reason":{"type":"string"}},"required":["file","reason"]}}},"required":["v","at","type","kept"]}]};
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
}
}
}
}
}
else {
const err7 = {};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
var _valid0 = _errs1 === errors;
if(_valid0){
valid0 = true;
passing0 = 0;
}
const _errs11 = errors;
if(errors === _errs11){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing1;
if(((((data.v === undefined) && (missing1 = "v")) || ((data.at === undefined) && (missing1 = "at"))) || ((data.type === undefined) && (missing1 = "type"))) || ((data.plan === undefined) && (missing1 = "plan"))){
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
if(data.v !== undefined){
let data4 = data.v;
const _errs13 = errors;
if(!((typeof data4 == "number") && (isFinite(data4)))){
const err9 = {};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(1 !== data4){
const err10 = {};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
var valid2 = _errs13 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data.at !== undefined){
let data5 = data.at;
const _errs15 = errors;
if(!((typeof data5 == "number") && (isFinite(data5)))){
const err11 = {};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
var valid2 = _errs15 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data.type !== undefined){
let data6 = data.type;
const _errs17 = errors;
if(typeof data6 !== "string"){
const err12 = {};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if("planned" !== data6){
const err13 = {};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
var valid2 = _errs17 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data.plan !== undefined){
let data7 = data.plan;
const _errs19 = errors;
if(errors === _errs19){
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
let missing2;
if((((((((((((data7.job === undefined) && (missing2 = "job")) || ((data7.labels === undefined) && (missing2 = "labels"))) || ((data7.files === undefined) && (missing2 = "files"))) || ((data7.spots === undefined) && (missing2 = "spots"))) || ((data7.searched === undefined) && (missing2 = "searched"))) || ((data7.unread === undefined) && (missing2 = "unread"))) || ((data7.excluded === undefined) && (missing2 = "excluded"))) || ((data7.units === undefined) && (missing2 = "units"))) || ((data7.width === undefined) && (missing2 = "width"))) || ((data7.pricing === undefined) && (missing2 = "pricing"))) || ((data7.estimate === undefined) && (missing2 = "estimate"))){
const err14 = {};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
else {
if(data7.job !== undefined){
let data8 = data7.job;
const _errs21 = errors;
if(errors === _errs21){
if(data8 && typeof data8 == "object" && !Array.isArray(data8)){
let missing3;
if((data8.task === undefined) && (missing3 = "task")){
const err15 = {};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
else {
const _errs23 = errors;
for(const key0 in data8){
if(!(func2.call(schema11.oneOf[1].properties.plan.properties.job.properties, key0))){
const err16 = {};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
break;
}
}
if(_errs23 === errors){
if(data8.$schema !== undefined){
const _errs24 = errors;
if(typeof data8.$schema !== "string"){
const err17 = {};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
var valid4 = _errs24 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data8.task !== undefined){
let data10 = data8.task;
const _errs26 = errors;
if(errors === _errs26){
if(typeof data10 === "string"){
if(data10.length < 1){
const err18 = {};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
else {
const err19 = {};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
var valid4 = _errs26 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data8.find !== undefined){
let data11 = data8.find;
const _errs28 = errors;
if(errors === _errs28){
if(data11 && typeof data11 == "object" && !Array.isArray(data11)){
const _errs30 = errors;
for(const key1 in data11){
if(!((((key1 === "text") || (key1 === "regex")) || (key1 === "word")) || (key1 === "globs"))){
const err20 = {};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
break;
}
}
if(_errs30 === errors){
if(data11.text !== undefined){
let data12 = data11.text;
const _errs31 = errors;
if(errors === _errs31){
if(typeof data12 === "string"){
if(data12.length < 1){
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
var valid5 = _errs31 === errors;
}
else {
var valid5 = true;
}
if(valid5){
if(data11.regex !== undefined){
let data13 = data11.regex;
const _errs33 = errors;
if(errors === _errs33){
if(typeof data13 === "string"){
if(data13.length < 1){
const err23 = {};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
else {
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
var valid5 = _errs33 === errors;
}
else {
var valid5 = true;
}
if(valid5){
if(data11.word !== undefined){
const _errs35 = errors;
if(typeof data11.word !== "boolean"){
const err25 = {};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
var valid5 = _errs35 === errors;
}
else {
var valid5 = true;
}
if(valid5){
if(data11.globs !== undefined){
let data15 = data11.globs;
const _errs37 = errors;
if(errors === _errs37){
if(Array.isArray(data15)){
var valid6 = true;
const len0 = data15.length;
for(let i0=0; i0<len0; i0++){
let data16 = data15[i0];
const _errs39 = errors;
if(errors === _errs39){
if(typeof data16 === "string"){
if(data16.length < 1){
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
var valid6 = _errs39 === errors;
if(!valid6){
break;
}
}
}
else {
const err28 = {};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
var valid5 = _errs37 === errors;
}
else {
var valid5 = true;
}
}
}
}
}
}
else {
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
var valid4 = _errs28 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data8.replace !== undefined){
const _errs41 = errors;
if(typeof data8.replace !== "string"){
const err30 = {};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
var valid4 = _errs41 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data8.spots !== undefined){
let data18 = data8.spots;
const _errs43 = errors;
if(errors === _errs43){
if(Array.isArray(data18)){
var valid7 = true;
const len1 = data18.length;
for(let i1=0; i1<len1; i1++){
let data19 = data18[i1];
const _errs45 = errors;
if(errors === _errs45){
if(data19 && typeof data19 == "object" && !Array.isArray(data19)){
let missing4;
if((data19.file === undefined) && (missing4 = "file")){
const err31 = {};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
else {
const _errs47 = errors;
for(const key2 in data19){
if(!((((((key2 === "id") || (key2 === "file")) || (key2 === "startLine")) || (key2 === "endLine")) || (key2 === "note")) || (key2 === "after"))){
const err32 = {};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
break;
}
}
if(_errs47 === errors){
if(data19.id !== undefined){
let data20 = data19.id;
const _errs48 = errors;
const _errs49 = errors;
let valid9 = false;
const _errs50 = errors;
if(errors === _errs50){
if(typeof data20 === "string"){
if(!pattern0.test(data20)){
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
var _valid1 = _errs50 === errors;
valid9 = valid9 || _valid1;
if(!valid9){
const _errs52 = errors;
if(!(((typeof data20 == "number") && (!(data20 % 1) && !isNaN(data20))) && (isFinite(data20)))){
const err35 = {};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
if(errors === _errs52){
if((typeof data20 == "number") && (isFinite(data20))){
if(data20 > 9007199254740991 || isNaN(data20)){
const err36 = {};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
else {
if(data20 < 0 || isNaN(data20)){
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
}
}
var _valid1 = _errs52 === errors;
valid9 = valid9 || _valid1;
}
if(!valid9){
const err38 = {};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
else {
errors = _errs49;
if(vErrors !== null){
if(_errs49){
vErrors.length = _errs49;
}
else {
vErrors = null;
}
}
}
var valid8 = _errs48 === errors;
}
else {
var valid8 = true;
}
if(valid8){
if(data19.file !== undefined){
let data21 = data19.file;
const _errs54 = errors;
if(errors === _errs54){
if(typeof data21 === "string"){
if(data21.length < 1){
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
else {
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
var valid8 = _errs54 === errors;
}
else {
var valid8 = true;
}
if(valid8){
if(data19.startLine !== undefined){
let data22 = data19.startLine;
const _errs56 = errors;
if(!(((typeof data22 == "number") && (!(data22 % 1) && !isNaN(data22))) && (isFinite(data22)))){
const err41 = {};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
if(errors === _errs56){
if((typeof data22 == "number") && (isFinite(data22))){
if(data22 > 9007199254740991 || isNaN(data22)){
const err42 = {};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
else {
if(data22 < 1 || isNaN(data22)){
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
}
}
var valid8 = _errs56 === errors;
}
else {
var valid8 = true;
}
if(valid8){
if(data19.endLine !== undefined){
let data23 = data19.endLine;
const _errs58 = errors;
if(!(((typeof data23 == "number") && (!(data23 % 1) && !isNaN(data23))) && (isFinite(data23)))){
const err44 = {};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
if(errors === _errs58){
if((typeof data23 == "number") && (isFinite(data23))){
if(data23 > 9007199254740991 || isNaN(data23)){
const err45 = {};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
else {
if(data23 < 1 || isNaN(data23)){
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
}
}
var valid8 = _errs58 === errors;
}
else {
var valid8 = true;
}
if(valid8){
if(data19.note !== undefined){
const _errs60 = errors;
if(typeof data19.note !== "string"){
const err47 = {};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
var valid8 = _errs60 === errors;
}
else {
var valid8 = true;
}
if(valid8){
if(data19.after !== undefined){
let data25 = data19.after;
const _errs62 = errors;
if(errors === _errs62){
if(Array.isArray(data25)){
var valid10 = true;
const len2 = data25.length;
for(let i2=0; i2<len2; i2++){
let data26 = data25[i2];
const _errs64 = errors;
const _errs65 = errors;
let valid11 = false;
const _errs66 = errors;
if(errors === _errs66){
if(typeof data26 === "string"){
if(!pattern0.test(data26)){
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
var _valid2 = _errs66 === errors;
valid11 = valid11 || _valid2;
if(!valid11){
const _errs68 = errors;
if(!(((typeof data26 == "number") && (!(data26 % 1) && !isNaN(data26))) && (isFinite(data26)))){
const err50 = {};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
if(errors === _errs68){
if((typeof data26 == "number") && (isFinite(data26))){
if(data26 > 9007199254740991 || isNaN(data26)){
const err51 = {};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
else {
if(data26 < 0 || isNaN(data26)){
const err52 = {};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
}
}
}
var _valid2 = _errs68 === errors;
valid11 = valid11 || _valid2;
}
if(!valid11){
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
errors = _errs65;
if(vErrors !== null){
if(_errs65){
vErrors.length = _errs65;
}
else {
vErrors = null;
}
}
}
var valid10 = _errs64 === errors;
if(!valid10){
break;
}
}
}
else {
const err54 = {};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
}
var valid8 = _errs62 === errors;
}
else {
var valid8 = true;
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
var valid7 = _errs45 === errors;
if(!valid7){
break;
}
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
var valid4 = _errs43 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data8.reach !== undefined){
let data27 = data8.reach;
const _errs70 = errors;
const _errs71 = errors;
let valid12 = false;
const _errs72 = errors;
if(!(((typeof data27 == "number") && (!(data27 % 1) && !isNaN(data27))) && (isFinite(data27)))){
const err57 = {};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
if(errors === _errs72){
if((typeof data27 == "number") && (isFinite(data27))){
if(data27 > 9007199254740991 || isNaN(data27)){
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
if(data27 < 0 || isNaN(data27)){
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
var _valid3 = _errs72 === errors;
valid12 = valid12 || _valid3;
if(!valid12){
const _errs74 = errors;
if(typeof data27 !== "string"){
const err60 = {};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
if("file" !== data27){
const err61 = {};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
var _valid3 = _errs74 === errors;
valid12 = valid12 || _valid3;
}
if(!valid12){
const err62 = {};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
else {
errors = _errs71;
if(vErrors !== null){
if(_errs71){
vErrors.length = _errs71;
}
else {
vErrors = null;
}
}
}
var valid4 = _errs70 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data8.digest !== undefined){
const _errs76 = errors;
if(typeof data8.digest !== "string"){
const err63 = {};
if(vErrors === null){
vErrors = [err63];
}
else {
vErrors.push(err63);
}
errors++;
}
var valid4 = _errs76 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data8.invariants !== undefined){
let data29 = data8.invariants;
const _errs78 = errors;
if(errors === _errs78){
if(Array.isArray(data29)){
var valid13 = true;
const len3 = data29.length;
for(let i3=0; i3<len3; i3++){
let data30 = data29[i3];
const _errs80 = errors;
if(errors === _errs80){
if(data30 && typeof data30 == "object" && !Array.isArray(data30)){
let missing5;
if((data30.rule === undefined) && (missing5 = "rule")){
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
const _errs82 = errors;
for(const key3 in data30){
if(!(((key3 === "rule") || (key3 === "mustMatch")) || (key3 === "mustNotMatch"))){
const err65 = {};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
break;
}
}
if(_errs82 === errors){
if(data30.rule !== undefined){
let data31 = data30.rule;
const _errs83 = errors;
if(errors === _errs83){
if(typeof data31 === "string"){
if(data31.length < 1){
const err66 = {};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
}
else {
const err67 = {};
if(vErrors === null){
vErrors = [err67];
}
else {
vErrors.push(err67);
}
errors++;
}
}
var valid14 = _errs83 === errors;
}
else {
var valid14 = true;
}
if(valid14){
if(data30.mustMatch !== undefined){
let data32 = data30.mustMatch;
const _errs85 = errors;
if(errors === _errs85){
if(typeof data32 === "string"){
if(data32.length < 1){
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
else {
const err69 = {};
if(vErrors === null){
vErrors = [err69];
}
else {
vErrors.push(err69);
}
errors++;
}
}
var valid14 = _errs85 === errors;
}
else {
var valid14 = true;
}
if(valid14){
if(data30.mustNotMatch !== undefined){
let data33 = data30.mustNotMatch;
const _errs87 = errors;
if(errors === _errs87){
if(typeof data33 === "string"){
if(data33.length < 1){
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
var valid14 = _errs87 === errors;
}
else {
var valid14 = true;
}
}
}
}
}
}
else {
const err72 = {};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
}
var valid13 = _errs80 === errors;
if(!valid13){
break;
}
}
}
else {
const err73 = {};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
}
var valid4 = _errs78 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data8.gate !== undefined){
let data34 = data8.gate;
const _errs89 = errors;
if(errors === _errs89){
if(typeof data34 === "string"){
if(data34.length < 1){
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
else {
const err75 = {};
if(vErrors === null){
vErrors = [err75];
}
else {
vErrors.push(err75);
}
errors++;
}
}
var valid4 = _errs89 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data8.lcov !== undefined){
let data35 = data8.lcov;
const _errs91 = errors;
if(errors === _errs91){
if(typeof data35 === "string"){
if(data35.length < 1){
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
else {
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
var valid4 = _errs91 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data8.shape !== undefined){
let data36 = data8.shape;
const _errs93 = errors;
if(typeof data36 !== "string"){
const err78 = {};
if(vErrors === null){
vErrors = [err78];
}
else {
vErrors.push(err78);
}
errors++;
}
if(!(((((data36 === "flat") || (data36 === "chain")) || (data36 === "invariant")) || (data36 === "holistic")) || (data36 === "solo"))){
const err79 = {};
if(vErrors === null){
vErrors = [err79];
}
else {
vErrors.push(err79);
}
errors++;
}
var valid4 = _errs93 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data8.allOrNothing !== undefined){
const _errs95 = errors;
if(typeof data8.allOrNothing !== "boolean"){
const err80 = {};
if(vErrors === null){
vErrors = [err80];
}
else {
vErrors.push(err80);
}
errors++;
}
var valid4 = _errs95 === errors;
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
var valid3 = _errs21 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data7.labels !== undefined){
let data38 = data7.labels;
const _errs97 = errors;
if(errors === _errs97){
if(data38 && typeof data38 == "object" && !Array.isArray(data38)){
for(const key4 in data38){
const _errs99 = errors;
if(typeof key4 !== "string"){
const err82 = {};
if(vErrors === null){
vErrors = [err82];
}
else {
vErrors.push(err82);
}
errors++;
}
var valid15 = _errs99 === errors;
if(!valid15){
const err83 = {};
if(vErrors === null){
vErrors = [err83];
}
else {
vErrors.push(err83);
}
errors++;
break;
}
}
if(valid15){
for(const key5 in data38){
const _errs102 = errors;
if(typeof data38[key5] !== "string"){
const err84 = {};
if(vErrors === null){
vErrors = [err84];
}
else {
vErrors.push(err84);
}
errors++;
}
var valid16 = _errs102 === errors;
if(!valid16){
break;
}
}
}
}
else {
const err85 = {};
if(vErrors === null){
vErrors = [err85];
}
else {
vErrors.push(err85);
}
errors++;
}
}
var valid3 = _errs97 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data7.files !== undefined){
let data40 = data7.files;
const _errs104 = errors;
if(errors === _errs104){
if(Array.isArray(data40)){
var valid17 = true;
const len4 = data40.length;
for(let i4=0; i4<len4; i4++){
let data41 = data40[i4];
const _errs106 = errors;
if(errors === _errs106){
if(data41 && typeof data41 == "object" && !Array.isArray(data41)){
let missing6;
if(((data41.file === undefined) && (missing6 = "file")) || ((data41.blob === undefined) && (missing6 = "blob"))){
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
if(data41.file !== undefined){
const _errs108 = errors;
if(typeof data41.file !== "string"){
const err87 = {};
if(vErrors === null){
vErrors = [err87];
}
else {
vErrors.push(err87);
}
errors++;
}
var valid18 = _errs108 === errors;
}
else {
var valid18 = true;
}
if(valid18){
if(data41.blob !== undefined){
let data43 = data41.blob;
const _errs110 = errors;
const _errs111 = errors;
let valid19 = false;
const _errs112 = errors;
if(errors === _errs112){
if(Array.isArray(data43)){
if(data43.length > 2){
const err88 = {};
if(vErrors === null){
vErrors = [err88];
}
else {
vErrors.push(err88);
}
errors++;
}
else {
if(data43.length < 2){
const err89 = {};
if(vErrors === null){
vErrors = [err89];
}
else {
vErrors.push(err89);
}
errors++;
}
else {
const len5 = data43.length;
if(!(len5 <= 2)){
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
const len6 = data43.length;
if(len6 > 0){
let data44 = data43[0];
const _errs114 = errors;
if(!(((typeof data44 == "number") && (!(data44 % 1) && !isNaN(data44))) && (isFinite(data44)))){
const err91 = {};
if(vErrors === null){
vErrors = [err91];
}
else {
vErrors.push(err91);
}
errors++;
}
if(errors === _errs114){
if((typeof data44 == "number") && (isFinite(data44))){
if(data44 > 9007199254740991 || isNaN(data44)){
const err92 = {};
if(vErrors === null){
vErrors = [err92];
}
else {
vErrors.push(err92);
}
errors++;
}
else {
if(data44 < 0 || isNaN(data44)){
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
}
}
var valid20 = _errs114 === errors;
}
if(valid20){
if(len6 > 1){
let data45 = data43[1];
const _errs116 = errors;
if(!(((typeof data45 == "number") && (!(data45 % 1) && !isNaN(data45))) && (isFinite(data45)))){
const err94 = {};
if(vErrors === null){
vErrors = [err94];
}
else {
vErrors.push(err94);
}
errors++;
}
if(errors === _errs116){
if((typeof data45 == "number") && (isFinite(data45))){
if(data45 > 9007199254740991 || isNaN(data45)){
const err95 = {};
if(vErrors === null){
vErrors = [err95];
}
else {
vErrors.push(err95);
}
errors++;
}
else {
if(data45 < 0 || isNaN(data45)){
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
}
}
var valid20 = _errs116 === errors;
}
}
}
}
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
var _valid4 = _errs112 === errors;
valid19 = valid19 || _valid4;
if(!valid19){
const _errs118 = errors;
if(data43 !== null){
const err98 = {};
if(vErrors === null){
vErrors = [err98];
}
else {
vErrors.push(err98);
}
errors++;
}
var _valid4 = _errs118 === errors;
valid19 = valid19 || _valid4;
}
if(!valid19){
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
errors = _errs111;
if(vErrors !== null){
if(_errs111){
vErrors.length = _errs111;
}
else {
vErrors = null;
}
}
}
var valid18 = _errs110 === errors;
}
else {
var valid18 = true;
}
}
}
}
else {
const err100 = {};
if(vErrors === null){
vErrors = [err100];
}
else {
vErrors.push(err100);
}
errors++;
}
}
var valid17 = _errs106 === errors;
if(!valid17){
break;
}
}
}
else {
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
var valid3 = _errs104 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data7.spots !== undefined){
let data46 = data7.spots;
const _errs120 = errors;
if(errors === _errs120){
if(Array.isArray(data46)){
var valid21 = true;
const len7 = data46.length;
for(let i5=0; i5<len7; i5++){
let data47 = data46[i5];
const _errs122 = errors;
if(errors === _errs122){
if(data47 && typeof data47 == "object" && !Array.isArray(data47)){
let missing7;
if(((((data47.id === undefined) && (missing7 = "id")) || ((data47.file === undefined) && (missing7 = "file"))) || ((data47.startLine === undefined) && (missing7 = "startLine"))) || ((data47.endLine === undefined) && (missing7 = "endLine"))){
const err102 = {};
if(vErrors === null){
vErrors = [err102];
}
else {
vErrors.push(err102);
}
errors++;
}
else {
if(data47.id !== undefined){
const _errs124 = errors;
if(typeof data47.id !== "string"){
const err103 = {};
if(vErrors === null){
vErrors = [err103];
}
else {
vErrors.push(err103);
}
errors++;
}
var valid22 = _errs124 === errors;
}
else {
var valid22 = true;
}
if(valid22){
if(data47.file !== undefined){
const _errs126 = errors;
if(typeof data47.file !== "string"){
const err104 = {};
if(vErrors === null){
vErrors = [err104];
}
else {
vErrors.push(err104);
}
errors++;
}
var valid22 = _errs126 === errors;
}
else {
var valid22 = true;
}
if(valid22){
if(data47.startLine !== undefined){
let data50 = data47.startLine;
const _errs128 = errors;
if(!(((typeof data50 == "number") && (!(data50 % 1) && !isNaN(data50))) && (isFinite(data50)))){
const err105 = {};
if(vErrors === null){
vErrors = [err105];
}
else {
vErrors.push(err105);
}
errors++;
}
if(errors === _errs128){
if((typeof data50 == "number") && (isFinite(data50))){
if(data50 > 9007199254740991 || isNaN(data50)){
const err106 = {};
if(vErrors === null){
vErrors = [err106];
}
else {
vErrors.push(err106);
}
errors++;
}
else {
if(data50 < 0 || isNaN(data50)){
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
}
}
var valid22 = _errs128 === errors;
}
else {
var valid22 = true;
}
if(valid22){
if(data47.endLine !== undefined){
let data51 = data47.endLine;
const _errs130 = errors;
if(!(((typeof data51 == "number") && (!(data51 % 1) && !isNaN(data51))) && (isFinite(data51)))){
const err108 = {};
if(vErrors === null){
vErrors = [err108];
}
else {
vErrors.push(err108);
}
errors++;
}
if(errors === _errs130){
if((typeof data51 == "number") && (isFinite(data51))){
if(data51 > 9007199254740991 || isNaN(data51)){
const err109 = {};
if(vErrors === null){
vErrors = [err109];
}
else {
vErrors.push(err109);
}
errors++;
}
else {
if(data51 < 0 || isNaN(data51)){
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
}
}
var valid22 = _errs130 === errors;
}
else {
var valid22 = true;
}
if(valid22){
if(data47.whole !== undefined){
const _errs132 = errors;
if(typeof data47.whole !== "boolean"){
const err111 = {};
if(vErrors === null){
vErrors = [err111];
}
else {
vErrors.push(err111);
}
errors++;
}
var valid22 = _errs132 === errors;
}
else {
var valid22 = true;
}
if(valid22){
if(data47.note !== undefined){
const _errs134 = errors;
if(typeof data47.note !== "string"){
const err112 = {};
if(vErrors === null){
vErrors = [err112];
}
else {
vErrors.push(err112);
}
errors++;
}
var valid22 = _errs134 === errors;
}
else {
var valid22 = true;
}
if(valid22){
if(data47.after !== undefined){
let data54 = data47.after;
const _errs136 = errors;
if(errors === _errs136){
if(Array.isArray(data54)){
var valid23 = true;
const len8 = data54.length;
for(let i6=0; i6<len8; i6++){
const _errs138 = errors;
if(typeof data54[i6] !== "string"){
const err113 = {};
if(vErrors === null){
vErrors = [err113];
}
else {
vErrors.push(err113);
}
errors++;
}
var valid23 = _errs138 === errors;
if(!valid23){
break;
}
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
var valid22 = _errs136 === errors;
}
else {
var valid22 = true;
}
if(valid22){
if(data47.fate !== undefined){
let data56 = data47.fate;
const _errs140 = errors;
const _errs141 = errors;
let valid24 = false;
const _errs142 = errors;
if(errors === _errs142){
if(data56 && typeof data56 == "object" && !Array.isArray(data56)){
let missing8;
if((data56.moveTo === undefined) && (missing8 = "moveTo")){
const err115 = {};
if(vErrors === null){
vErrors = [err115];
}
else {
vErrors.push(err115);
}
errors++;
}
else {
if(data56.moveTo !== undefined){
if(typeof data56.moveTo !== "string"){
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
}
}
else {
const err117 = {};
if(vErrors === null){
vErrors = [err117];
}
else {
vErrors.push(err117);
}
errors++;
}
}
var _valid5 = _errs142 === errors;
valid24 = valid24 || _valid5;
if(!valid24){
const _errs146 = errors;
if(errors === _errs146){
if(data56 && typeof data56 == "object" && !Array.isArray(data56)){
let missing9;
if((data56.remove === undefined) && (missing9 = "remove")){
const err118 = {};
if(vErrors === null){
vErrors = [err118];
}
else {
vErrors.push(err118);
}
errors++;
}
else {
if(data56.remove !== undefined){
let data58 = data56.remove;
if(typeof data58 !== "boolean"){
const err119 = {};
if(vErrors === null){
vErrors = [err119];
}
else {
vErrors.push(err119);
}
errors++;
}
if(true !== data58){
const err120 = {};
if(vErrors === null){
vErrors = [err120];
}
else {
vErrors.push(err120);
}
errors++;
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
var _valid5 = _errs146 === errors;
valid24 = valid24 || _valid5;
}
if(!valid24){
const err122 = {};
if(vErrors === null){
vErrors = [err122];
}
else {
vErrors.push(err122);
}
errors++;
}
else {
errors = _errs141;
if(vErrors !== null){
if(_errs141){
vErrors.length = _errs141;
}
else {
vErrors = null;
}
}
}
var valid22 = _errs140 === errors;
}
else {
var valid22 = true;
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
const err123 = {};
if(vErrors === null){
vErrors = [err123];
}
else {
vErrors.push(err123);
}
errors++;
}
}
var valid21 = _errs122 === errors;
if(!valid21){
break;
}
}
}
else {
const err124 = {};
if(vErrors === null){
vErrors = [err124];
}
else {
vErrors.push(err124);
}
errors++;
}
}
var valid3 = _errs120 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data7.searched !== undefined){
let data59 = data7.searched;
const _errs150 = errors;
if(!(((typeof data59 == "number") && (!(data59 % 1) && !isNaN(data59))) && (isFinite(data59)))){
const err125 = {};
if(vErrors === null){
vErrors = [err125];
}
else {
vErrors.push(err125);
}
errors++;
}
if(errors === _errs150){
if((typeof data59 == "number") && (isFinite(data59))){
if(data59 > 9007199254740991 || isNaN(data59)){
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
if(data59 < 0 || isNaN(data59)){
const err127 = {};
if(vErrors === null){
vErrors = [err127];
}
else {
vErrors.push(err127);
}
errors++;
}
}
}
}
var valid3 = _errs150 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data7.unread !== undefined){
let data60 = data7.unread;
const _errs152 = errors;
if(errors === _errs152){
if(Array.isArray(data60)){
var valid27 = true;
const len9 = data60.length;
for(let i7=0; i7<len9; i7++){
let data61 = data60[i7];
const _errs154 = errors;
if(errors === _errs154){
if(data61 && typeof data61 == "object" && !Array.isArray(data61)){
let missing10;
if(((data61.file === undefined) && (missing10 = "file")) || ((data61.reason === undefined) && (missing10 = "reason"))){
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
if(data61.file !== undefined){
const _errs156 = errors;
if(typeof data61.file !== "string"){
const err129 = {};
if(vErrors === null){
vErrors = [err129];
}
else {
vErrors.push(err129);
}
errors++;
}
var valid28 = _errs156 === errors;
}
else {
var valid28 = true;
}
if(valid28){
if(data61.reason !== undefined){
const _errs158 = errors;
if(typeof data61.reason !== "string"){
const err130 = {};
if(vErrors === null){
vErrors = [err130];
}
else {
vErrors.push(err130);
}
errors++;
}
var valid28 = _errs158 === errors;
}
else {
var valid28 = true;
}
}
}
}
else {
const err131 = {};
if(vErrors === null){
vErrors = [err131];
}
else {
vErrors.push(err131);
}
errors++;
}
}
var valid27 = _errs154 === errors;
if(!valid27){
break;
}
}
}
else {
const err132 = {};
if(vErrors === null){
vErrors = [err132];
}
else {
vErrors.push(err132);
}
errors++;
}
}
var valid3 = _errs152 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data7.excluded !== undefined){
let data64 = data7.excluded;
const _errs160 = errors;
if(errors === _errs160){
if(Array.isArray(data64)){
var valid29 = true;
const len10 = data64.length;
for(let i8=0; i8<len10; i8++){
const _errs162 = errors;
if(typeof data64[i8] !== "string"){
const err133 = {};
if(vErrors === null){
vErrors = [err133];
}
else {
vErrors.push(err133);
}
errors++;
}
var valid29 = _errs162 === errors;
if(!valid29){
break;
}
}
}
else {
const err134 = {};
if(vErrors === null){
vErrors = [err134];
}
else {
vErrors.push(err134);
}
errors++;
}
}
var valid3 = _errs160 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data7.units !== undefined){
let data66 = data7.units;
const _errs164 = errors;
if(errors === _errs164){
if(Array.isArray(data66)){
var valid30 = true;
const len11 = data66.length;
for(let i9=0; i9<len11; i9++){
let data67 = data66[i9];
const _errs166 = errors;
if(errors === _errs166){
if(data67 && typeof data67 == "object" && !Array.isArray(data67)){
let missing11;
if((((((((data67.id === undefined) && (missing11 = "id")) || ((data67.spots === undefined) && (missing11 = "spots"))) || ((data67.level === undefined) && (missing11 = "level"))) || ((data67.after === undefined) && (missing11 = "after"))) || ((data67.tier === undefined) && (missing11 = "tier"))) || ((data67.inputTokens === undefined) && (missing11 = "inputTokens"))) || ((data67.outputTokens === undefined) && (missing11 = "outputTokens"))){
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
if(data67.id !== undefined){
const _errs168 = errors;
if(typeof data67.id !== "string"){
const err136 = {};
if(vErrors === null){
vErrors = [err136];
}
else {
vErrors.push(err136);
}
errors++;
}
var valid31 = _errs168 === errors;
}
else {
var valid31 = true;
}
if(valid31){
if(data67.spots !== undefined){
let data69 = data67.spots;
const _errs170 = errors;
if(errors === _errs170){
if(Array.isArray(data69)){
var valid32 = true;
const len12 = data69.length;
for(let i10=0; i10<len12; i10++){
const _errs172 = errors;
if(typeof data69[i10] !== "string"){
const err137 = {};
if(vErrors === null){
vErrors = [err137];
}
else {
vErrors.push(err137);
}
errors++;
}
var valid32 = _errs172 === errors;
if(!valid32){
break;
}
}
}
else {
const err138 = {};
if(vErrors === null){
vErrors = [err138];
}
else {
vErrors.push(err138);
}
errors++;
}
}
var valid31 = _errs170 === errors;
}
else {
var valid31 = true;
}
if(valid31){
if(data67.level !== undefined){
let data71 = data67.level;
const _errs174 = errors;
if(!(((typeof data71 == "number") && (!(data71 % 1) && !isNaN(data71))) && (isFinite(data71)))){
const err139 = {};
if(vErrors === null){
vErrors = [err139];
}
else {
vErrors.push(err139);
}
errors++;
}
if(errors === _errs174){
if((typeof data71 == "number") && (isFinite(data71))){
if(data71 > 9007199254740991 || isNaN(data71)){
const err140 = {};
if(vErrors === null){
vErrors = [err140];
}
else {
vErrors.push(err140);
}
errors++;
}
else {
if(data71 < 0 || isNaN(data71)){
const err141 = {};
if(vErrors === null){
vErrors = [err141];
}
else {
vErrors.push(err141);
}
errors++;
}
}
}
}
var valid31 = _errs174 === errors;
}
else {
var valid31 = true;
}
if(valid31){
if(data67.after !== undefined){
let data72 = data67.after;
const _errs176 = errors;
if(errors === _errs176){
if(Array.isArray(data72)){
var valid33 = true;
const len13 = data72.length;
for(let i11=0; i11<len13; i11++){
const _errs178 = errors;
if(typeof data72[i11] !== "string"){
const err142 = {};
if(vErrors === null){
vErrors = [err142];
}
else {
vErrors.push(err142);
}
errors++;
}
var valid33 = _errs178 === errors;
if(!valid33){
break;
}
}
}
else {
const err143 = {};
if(vErrors === null){
vErrors = [err143];
}
else {
vErrors.push(err143);
}
errors++;
}
}
var valid31 = _errs176 === errors;
}
else {
var valid31 = true;
}
if(valid31){
if(data67.tier !== undefined){
let data74 = data67.tier;
const _errs180 = errors;
if(typeof data74 !== "string"){
const err144 = {};
if(vErrors === null){
vErrors = [err144];
}
else {
vErrors.push(err144);
}
errors++;
}
if(!((data74 === "main") || (data74 === "worker"))){
const err145 = {};
if(vErrors === null){
vErrors = [err145];
}
else {
vErrors.push(err145);
}
errors++;
}
var valid31 = _errs180 === errors;
}
else {
var valid31 = true;
}
if(valid31){
if(data67.inputTokens !== undefined){
let data75 = data67.inputTokens;
const _errs182 = errors;
if(!(((typeof data75 == "number") && (!(data75 % 1) && !isNaN(data75))) && (isFinite(data75)))){
const err146 = {};
if(vErrors === null){
vErrors = [err146];
}
else {
vErrors.push(err146);
}
errors++;
}
if(errors === _errs182){
if((typeof data75 == "number") && (isFinite(data75))){
if(data75 > 9007199254740991 || isNaN(data75)){
const err147 = {};
if(vErrors === null){
vErrors = [err147];
}
else {
vErrors.push(err147);
}
errors++;
}
else {
if(data75 < 0 || isNaN(data75)){
const err148 = {};
if(vErrors === null){
vErrors = [err148];
}
else {
vErrors.push(err148);
}
errors++;
}
}
}
}
var valid31 = _errs182 === errors;
}
else {
var valid31 = true;
}
if(valid31){
if(data67.outputTokens !== undefined){
let data76 = data67.outputTokens;
const _errs184 = errors;
if(!(((typeof data76 == "number") && (!(data76 % 1) && !isNaN(data76))) && (isFinite(data76)))){
const err149 = {};
if(vErrors === null){
vErrors = [err149];
}
else {
vErrors.push(err149);
}
errors++;
}
if(errors === _errs184){
if((typeof data76 == "number") && (isFinite(data76))){
if(data76 > 9007199254740991 || isNaN(data76)){
const err150 = {};
if(vErrors === null){
vErrors = [err150];
}
else {
vErrors.push(err150);
}
errors++;
}
else {
if(data76 < 0 || isNaN(data76)){
const err151 = {};
if(vErrors === null){
vErrors = [err151];
}
else {
vErrors.push(err151);
}
errors++;
}
}
}
}
var valid31 = _errs184 === errors;
}
else {
var valid31 = true;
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
const err152 = {};
if(vErrors === null){
vErrors = [err152];
}
else {
vErrors.push(err152);
}
errors++;
}
}
var valid30 = _errs166 === errors;
if(!valid30){
break;
}
}
}
else {
const err153 = {};
if(vErrors === null){
vErrors = [err153];
}
else {
vErrors.push(err153);
}
errors++;
}
}
var valid3 = _errs164 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data7.width !== undefined){
let data77 = data7.width;
const _errs186 = errors;
if(!(((typeof data77 == "number") && (!(data77 % 1) && !isNaN(data77))) && (isFinite(data77)))){
const err154 = {};
if(vErrors === null){
vErrors = [err154];
}
else {
vErrors.push(err154);
}
errors++;
}
if(errors === _errs186){
if((typeof data77 == "number") && (isFinite(data77))){
if(data77 > 9007199254740991 || isNaN(data77)){
const err155 = {};
if(vErrors === null){
vErrors = [err155];
}
else {
vErrors.push(err155);
}
errors++;
}
else {
if(data77 < 0 || isNaN(data77)){
const err156 = {};
if(vErrors === null){
vErrors = [err156];
}
else {
vErrors.push(err156);
}
errors++;
}
}
}
}
var valid3 = _errs186 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data7.pricing !== undefined){
let data78 = data7.pricing;
const _errs188 = errors;
if(errors === _errs188){
if(data78 && typeof data78 == "object" && !Array.isArray(data78)){
if(data78.main !== undefined){
let data79 = data78.main;
const _errs190 = errors;
if(errors === _errs190){
if(data79 && typeof data79 == "object" && !Array.isArray(data79)){
let missing12;
if(((data79.input === undefined) && (missing12 = "input")) || ((data79.output === undefined) && (missing12 = "output"))){
const err157 = {};
if(vErrors === null){
vErrors = [err157];
}
else {
vErrors.push(err157);
}
errors++;
}
else {
if(data79.input !== undefined){
let data80 = data79.input;
const _errs192 = errors;
if(errors === _errs192){
if((typeof data80 == "number") && (isFinite(data80))){
if(data80 < 0 || isNaN(data80)){
const err158 = {};
if(vErrors === null){
vErrors = [err158];
}
else {
vErrors.push(err158);
}
errors++;
}
}
else {
const err159 = {};
if(vErrors === null){
vErrors = [err159];
}
else {
vErrors.push(err159);
}
errors++;
}
}
var valid35 = _errs192 === errors;
}
else {
var valid35 = true;
}
if(valid35){
if(data79.output !== undefined){
let data81 = data79.output;
const _errs194 = errors;
if(errors === _errs194){
if((typeof data81 == "number") && (isFinite(data81))){
if(data81 < 0 || isNaN(data81)){
const err160 = {};
if(vErrors === null){
vErrors = [err160];
}
else {
vErrors.push(err160);
}
errors++;
}
}
else {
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
var valid35 = _errs194 === errors;
}
else {
var valid35 = true;
}
if(valid35){
if(data79.cacheRead !== undefined){
let data82 = data79.cacheRead;
const _errs196 = errors;
if(errors === _errs196){
if((typeof data82 == "number") && (isFinite(data82))){
if(data82 < 0 || isNaN(data82)){
const err162 = {};
if(vErrors === null){
vErrors = [err162];
}
else {
vErrors.push(err162);
}
errors++;
}
}
else {
const err163 = {};
if(vErrors === null){
vErrors = [err163];
}
else {
vErrors.push(err163);
}
errors++;
}
}
var valid35 = _errs196 === errors;
}
else {
var valid35 = true;
}
if(valid35){
if(data79.cacheWrite !== undefined){
let data83 = data79.cacheWrite;
const _errs198 = errors;
if(errors === _errs198){
if((typeof data83 == "number") && (isFinite(data83))){
if(data83 < 0 || isNaN(data83)){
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
else {
const err165 = {};
if(vErrors === null){
vErrors = [err165];
}
else {
vErrors.push(err165);
}
errors++;
}
}
var valid35 = _errs198 === errors;
}
else {
var valid35 = true;
}
}
}
}
}
}
else {
const err166 = {};
if(vErrors === null){
vErrors = [err166];
}
else {
vErrors.push(err166);
}
errors++;
}
}
var valid34 = _errs190 === errors;
}
else {
var valid34 = true;
}
if(valid34){
if(data78.worker !== undefined){
let data84 = data78.worker;
const _errs200 = errors;
if(errors === _errs200){
if(data84 && typeof data84 == "object" && !Array.isArray(data84)){
let missing13;
if(((data84.input === undefined) && (missing13 = "input")) || ((data84.output === undefined) && (missing13 = "output"))){
const err167 = {};
if(vErrors === null){
vErrors = [err167];
}
else {
vErrors.push(err167);
}
errors++;
}
else {
if(data84.input !== undefined){
let data85 = data84.input;
const _errs202 = errors;
if(errors === _errs202){
if((typeof data85 == "number") && (isFinite(data85))){
if(data85 < 0 || isNaN(data85)){
const err168 = {};
if(vErrors === null){
vErrors = [err168];
}
else {
vErrors.push(err168);
}
errors++;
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
var valid36 = _errs202 === errors;
}
else {
var valid36 = true;
}
if(valid36){
if(data84.output !== undefined){
let data86 = data84.output;
const _errs204 = errors;
if(errors === _errs204){
if((typeof data86 == "number") && (isFinite(data86))){
if(data86 < 0 || isNaN(data86)){
const err170 = {};
if(vErrors === null){
vErrors = [err170];
}
else {
vErrors.push(err170);
}
errors++;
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
var valid36 = _errs204 === errors;
}
else {
var valid36 = true;
}
if(valid36){
if(data84.cacheRead !== undefined){
let data87 = data84.cacheRead;
const _errs206 = errors;
if(errors === _errs206){
if((typeof data87 == "number") && (isFinite(data87))){
if(data87 < 0 || isNaN(data87)){
const err172 = {};
if(vErrors === null){
vErrors = [err172];
}
else {
vErrors.push(err172);
}
errors++;
}
}
else {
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
var valid36 = _errs206 === errors;
}
else {
var valid36 = true;
}
if(valid36){
if(data84.cacheWrite !== undefined){
let data88 = data84.cacheWrite;
const _errs208 = errors;
if(errors === _errs208){
if((typeof data88 == "number") && (isFinite(data88))){
if(data88 < 0 || isNaN(data88)){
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
else {
const err175 = {};
if(vErrors === null){
vErrors = [err175];
}
else {
vErrors.push(err175);
}
errors++;
}
}
var valid36 = _errs208 === errors;
}
else {
var valid36 = true;
}
}
}
}
}
}
else {
const err176 = {};
if(vErrors === null){
vErrors = [err176];
}
else {
vErrors.push(err176);
}
errors++;
}
}
var valid34 = _errs200 === errors;
}
else {
var valid34 = true;
}
}
}
else {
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
var valid3 = _errs188 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data7.estimate !== undefined){
let data89 = data7.estimate;
const _errs210 = errors;
if(errors === _errs210){
if(data89 && typeof data89 == "object" && !Array.isArray(data89)){
if(data89.soloUsd !== undefined){
let data90 = data89.soloUsd;
const _errs212 = errors;
if(errors === _errs212){
if((typeof data90 == "number") && (isFinite(data90))){
if(data90 < 0 || isNaN(data90)){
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
else {
const err179 = {};
if(vErrors === null){
vErrors = [err179];
}
else {
vErrors.push(err179);
}
errors++;
}
}
var valid37 = _errs212 === errors;
}
else {
var valid37 = true;
}
if(valid37){
if(data89.swarmUsd !== undefined){
let data91 = data89.swarmUsd;
const _errs214 = errors;
if(errors === _errs214){
if((typeof data91 == "number") && (isFinite(data91))){
if(data91 < 0 || isNaN(data91)){
const err180 = {};
if(vErrors === null){
vErrors = [err180];
}
else {
vErrors.push(err180);
}
errors++;
}
}
else {
const err181 = {};
if(vErrors === null){
vErrors = [err181];
}
else {
vErrors.push(err181);
}
errors++;
}
}
var valid37 = _errs214 === errors;
}
else {
var valid37 = true;
}
if(valid37){
if(data89.narrowedFrom !== undefined){
let data92 = data89.narrowedFrom;
const _errs216 = errors;
if(!(((typeof data92 == "number") && (!(data92 % 1) && !isNaN(data92))) && (isFinite(data92)))){
const err182 = {};
if(vErrors === null){
vErrors = [err182];
}
else {
vErrors.push(err182);
}
errors++;
}
if(errors === _errs216){
if((typeof data92 == "number") && (isFinite(data92))){
if(data92 > 9007199254740991 || isNaN(data92)){
const err183 = {};
if(vErrors === null){
vErrors = [err183];
}
else {
vErrors.push(err183);
}
errors++;
}
else {
if(data92 < 0 || isNaN(data92)){
const err184 = {};
if(vErrors === null){
vErrors = [err184];
}
else {
vErrors.push(err184);
}
errors++;
}
}
}
}
var valid37 = _errs216 === errors;
}
else {
var valid37 = true;
}
}
}
}
else {
const err185 = {};
if(vErrors === null){
vErrors = [err185];
}
else {
vErrors.push(err185);
}
errors++;
}
}
var valid3 = _errs210 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data7.scout !== undefined){
let data93 = data7.scout;
const _errs218 = errors;
if(errors === _errs218){
if(data93 && typeof data93 == "object" && !Array.isArray(data93)){
let missing14;
if(((((data93.input === undefined) && (missing14 = "input")) || ((data93.output === undefined) && (missing14 = "output"))) || ((data93.tokensReported === undefined) && (missing14 = "tokensReported"))) || ((data93.usdReported === undefined) && (missing14 = "usdReported"))){
const err186 = {};
if(vErrors === null){
vErrors = [err186];
}
else {
vErrors.push(err186);
}
errors++;
}
else {
if(data93.input !== undefined){
let data94 = data93.input;
const _errs220 = errors;
if(!((typeof data94 == "number") && (isFinite(data94)))){
const err187 = {};
if(vErrors === null){
vErrors = [err187];
}
else {
vErrors.push(err187);
}
errors++;
}
var valid38 = _errs220 === errors;
}
else {
var valid38 = true;
}
if(valid38){
if(data93.output !== undefined){
let data95 = data93.output;
const _errs222 = errors;
if(!((typeof data95 == "number") && (isFinite(data95)))){
const err188 = {};
if(vErrors === null){
vErrors = [err188];
}
else {
vErrors.push(err188);
}
errors++;
}
var valid38 = _errs222 === errors;
}
else {
var valid38 = true;
}
if(valid38){
if(data93.tokensReported !== undefined){
const _errs224 = errors;
if(typeof data93.tokensReported !== "boolean"){
const err189 = {};
if(vErrors === null){
vErrors = [err189];
}
else {
vErrors.push(err189);
}
errors++;
}
var valid38 = _errs224 === errors;
}
else {
var valid38 = true;
}
if(valid38){
if(data93.usd !== undefined){
let data97 = data93.usd;
const _errs226 = errors;
if(errors === _errs226){
if((typeof data97 == "number") && (isFinite(data97))){
if(data97 < 0 || isNaN(data97)){
const err190 = {};
if(vErrors === null){
vErrors = [err190];
}
else {
vErrors.push(err190);
}
errors++;
}
}
else {
const err191 = {};
if(vErrors === null){
vErrors = [err191];
}
else {
vErrors.push(err191);
}
errors++;
}
}
var valid38 = _errs226 === errors;
}
else {
var valid38 = true;
}
if(valid38){
if(data93.usdReported !== undefined){
const _errs228 = errors;
if(typeof data93.usdReported !== "boolean"){
const err192 = {};
if(vErrors === null){
vErrors = [err192];
}
else {
vErrors.push(err192);
}
errors++;
}
var valid38 = _errs228 === errors;
}
else {
var valid38 = true;
}
}
}
}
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
var valid3 = _errs218 === errors;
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
else {
const err194 = {};
if(vErrors === null){
vErrors = [err194];
}
else {
vErrors.push(err194);
}
errors++;
}
}
var valid2 = _errs19 === errors;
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
const err195 = {};
if(vErrors === null){
vErrors = [err195];
}
else {
vErrors.push(err195);
}
errors++;
}
}
var _valid0 = _errs11 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 1];
}
else {
if(_valid0){
valid0 = true;
passing0 = 1;
}
const _errs230 = errors;
if(errors === _errs230){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing15;
if((((data.v === undefined) && (missing15 = "v")) || ((data.at === undefined) && (missing15 = "at"))) || ((data.type === undefined) && (missing15 = "type"))){
const err196 = {};
if(vErrors === null){
vErrors = [err196];
}
else {
vErrors.push(err196);
}
errors++;
}
else {
if(data.v !== undefined){
let data99 = data.v;
const _errs232 = errors;
if(!((typeof data99 == "number") && (isFinite(data99)))){
const err197 = {};
if(vErrors === null){
vErrors = [err197];
}
else {
vErrors.push(err197);
}
errors++;
}
if(1 !== data99){
const err198 = {};
if(vErrors === null){
vErrors = [err198];
}
else {
vErrors.push(err198);
}
errors++;
}
var valid39 = _errs232 === errors;
}
else {
var valid39 = true;
}
if(valid39){
if(data.at !== undefined){
let data100 = data.at;
const _errs234 = errors;
if(!((typeof data100 == "number") && (isFinite(data100)))){
const err199 = {};
if(vErrors === null){
vErrors = [err199];
}
else {
vErrors.push(err199);
}
errors++;
}
var valid39 = _errs234 === errors;
}
else {
var valid39 = true;
}
if(valid39){
if(data.type !== undefined){
let data101 = data.type;
const _errs236 = errors;
if(typeof data101 !== "string"){
const err200 = {};
if(vErrors === null){
vErrors = [err200];
}
else {
vErrors.push(err200);
}
errors++;
}
if("allowed" !== data101){
const err201 = {};
if(vErrors === null){
vErrors = [err201];
}
else {
vErrors.push(err201);
}
errors++;
}
var valid39 = _errs236 === errors;
}
else {
var valid39 = true;
}
if(valid39){
if(data.maxCostUsd !== undefined){
let data102 = data.maxCostUsd;
const _errs238 = errors;
if(errors === _errs238){
if((typeof data102 == "number") && (isFinite(data102))){
if(data102 < 0 || isNaN(data102)){
const err202 = {};
if(vErrors === null){
vErrors = [err202];
}
else {
vErrors.push(err202);
}
errors++;
}
}
else {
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
var valid39 = _errs238 === errors;
}
else {
var valid39 = true;
}
if(valid39){
if(data.gateStartsRed !== undefined){
const _errs240 = errors;
if(typeof data.gateStartsRed !== "boolean"){
const err204 = {};
if(vErrors === null){
vErrors = [err204];
}
else {
vErrors.push(err204);
}
errors++;
}
var valid39 = _errs240 === errors;
}
else {
var valid39 = true;
}
}
}
}
}
}
}
else {
const err205 = {};
if(vErrors === null){
vErrors = [err205];
}
else {
vErrors.push(err205);
}
errors++;
}
}
var _valid0 = _errs230 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 2];
}
else {
if(_valid0){
valid0 = true;
passing0 = 2;
}
const _errs242 = errors;
if(errors === _errs242){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing16;
if(((((data.v === undefined) && (missing16 = "v")) || ((data.at === undefined) && (missing16 = "at"))) || ((data.type === undefined) && (missing16 = "type"))) || ((data.unit === undefined) && (missing16 = "unit"))){
const err206 = {};
if(vErrors === null){
vErrors = [err206];
}
else {
vErrors.push(err206);
}
errors++;
}
else {
if(data.v !== undefined){
let data104 = data.v;
const _errs244 = errors;
if(!((typeof data104 == "number") && (isFinite(data104)))){
const err207 = {};
if(vErrors === null){
vErrors = [err207];
}
else {
vErrors.push(err207);
}
errors++;
}
if(1 !== data104){
const err208 = {};
if(vErrors === null){
vErrors = [err208];
}
else {
vErrors.push(err208);
}
errors++;
}
var valid40 = _errs244 === errors;
}
else {
var valid40 = true;
}
if(valid40){
if(data.at !== undefined){
let data105 = data.at;
const _errs246 = errors;
if(!((typeof data105 == "number") && (isFinite(data105)))){
const err209 = {};
if(vErrors === null){
vErrors = [err209];
}
else {
vErrors.push(err209);
}
errors++;
}
var valid40 = _errs246 === errors;
}
else {
var valid40 = true;
}
if(valid40){
if(data.type !== undefined){
let data106 = data.type;
const _errs248 = errors;
if(typeof data106 !== "string"){
const err210 = {};
if(vErrors === null){
vErrors = [err210];
}
else {
vErrors.push(err210);
}
errors++;
}
if("ordered" !== data106){
const err211 = {};
if(vErrors === null){
vErrors = [err211];
}
else {
vErrors.push(err211);
}
errors++;
}
var valid40 = _errs248 === errors;
}
else {
var valid40 = true;
}
if(valid40){
if(data.unit !== undefined){
const _errs250 = errors;
if(typeof data.unit !== "string"){
const err212 = {};
if(vErrors === null){
vErrors = [err212];
}
else {
vErrors.push(err212);
}
errors++;
}
var valid40 = _errs250 === errors;
}
else {
var valid40 = true;
}
}
}
}
}
}
else {
const err213 = {};
if(vErrors === null){
vErrors = [err213];
}
else {
vErrors.push(err213);
}
errors++;
}
}
var _valid0 = _errs242 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 3];
}
else {
if(_valid0){
valid0 = true;
passing0 = 3;
}
const _errs252 = errors;
if(errors === _errs252){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing17;
if(((((data.v === undefined) && (missing17 = "v")) || ((data.at === undefined) && (missing17 = "at"))) || ((data.type === undefined) && (missing17 = "type"))) || ((data.tree === undefined) && (missing17 = "tree"))){
const err214 = {};
if(vErrors === null){
vErrors = [err214];
}
else {
vErrors.push(err214);
}
errors++;
}
else {
if(data.v !== undefined){
let data108 = data.v;
const _errs254 = errors;
if(!((typeof data108 == "number") && (isFinite(data108)))){
const err215 = {};
if(vErrors === null){
vErrors = [err215];
}
else {
vErrors.push(err215);
}
errors++;
}
if(1 !== data108){
const err216 = {};
if(vErrors === null){
vErrors = [err216];
}
else {
vErrors.push(err216);
}
errors++;
}
var valid41 = _errs254 === errors;
}
else {
var valid41 = true;
}
if(valid41){
if(data.at !== undefined){
let data109 = data.at;
const _errs256 = errors;
if(!((typeof data109 == "number") && (isFinite(data109)))){
const err217 = {};
if(vErrors === null){
vErrors = [err217];
}
else {
vErrors.push(err217);
}
errors++;
}
var valid41 = _errs256 === errors;
}
else {
var valid41 = true;
}
if(valid41){
if(data.type !== undefined){
let data110 = data.type;
const _errs258 = errors;
if(typeof data110 !== "string"){
const err218 = {};
if(vErrors === null){
vErrors = [err218];
}
else {
vErrors.push(err218);
}
errors++;
}
if("spawned" !== data110){
const err219 = {};
if(vErrors === null){
vErrors = [err219];
}
else {
vErrors.push(err219);
}
errors++;
}
var valid41 = _errs258 === errors;
}
else {
var valid41 = true;
}
if(valid41){
if(data.unit !== undefined){
const _errs260 = errors;
if(typeof data.unit !== "string"){
const err220 = {};
if(vErrors === null){
vErrors = [err220];
}
else {
vErrors.push(err220);
}
errors++;
}
var valid41 = _errs260 === errors;
}
else {
var valid41 = true;
}
if(valid41){
if(data.tree !== undefined){
let data112 = data.tree;
const _errs262 = errors;
if(errors === _errs262){
if(data112 && typeof data112 == "object" && !Array.isArray(data112)){
let missing18;
if(((data112.tag === undefined) && (missing18 = "tag")) || ((data112.leader === undefined) && (missing18 = "leader"))){
const err221 = {};
if(vErrors === null){
vErrors = [err221];
}
else {
vErrors.push(err221);
}
errors++;
}
else {
if(data112.tag !== undefined){
let data113 = data112.tag;
const _errs264 = errors;
if(errors === _errs264){
if(typeof data113 === "string"){
if(data113.length < 8){
const err222 = {};
if(vErrors === null){
vErrors = [err222];
}
else {
vErrors.push(err222);
}
errors++;
}
}
else {
const err223 = {};
if(vErrors === null){
vErrors = [err223];
}
else {
vErrors.push(err223);
}
errors++;
}
}
var valid42 = _errs264 === errors;
}
else {
var valid42 = true;
}
if(valid42){
if(data112.leader !== undefined){
let data114 = data112.leader;
const _errs266 = errors;
if(errors === _errs266){
if(data114 && typeof data114 == "object" && !Array.isArray(data114)){
let missing19;
if(((data114.pid === undefined) && (missing19 = "pid")) || ((data114.boot === undefined) && (missing19 = "boot"))){
const err224 = {};
if(vErrors === null){
vErrors = [err224];
}
else {
vErrors.push(err224);
}
errors++;
}
else {
if(data114.pid !== undefined){
let data115 = data114.pid;
const _errs268 = errors;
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
if(errors === _errs268){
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
var valid43 = _errs268 === errors;
}
else {
var valid43 = true;
}
if(valid43){
if(data114.boot !== undefined){
const _errs270 = errors;
if(typeof data114.boot !== "string"){
const err228 = {};
if(vErrors === null){
vErrors = [err228];
}
else {
vErrors.push(err228);
}
errors++;
}
var valid43 = _errs270 === errors;
}
else {
var valid43 = true;
}
if(valid43){
if(data114.started !== undefined){
const _errs272 = errors;
if(typeof data114.started !== "string"){
const err229 = {};
if(vErrors === null){
vErrors = [err229];
}
else {
vErrors.push(err229);
}
errors++;
}
var valid43 = _errs272 === errors;
}
else {
var valid43 = true;
}
if(valid43){
if(data114.namespace !== undefined){
const _errs274 = errors;
if(typeof data114.namespace !== "string"){
const err230 = {};
if(vErrors === null){
vErrors = [err230];
}
else {
vErrors.push(err230);
}
errors++;
}
var valid43 = _errs274 === errors;
}
else {
var valid43 = true;
}
}
}
}
}
}
else {
const err231 = {};
if(vErrors === null){
vErrors = [err231];
}
else {
vErrors.push(err231);
}
errors++;
}
}
var valid42 = _errs266 === errors;
}
else {
var valid42 = true;
}
}
}
}
else {
const err232 = {};
if(vErrors === null){
vErrors = [err232];
}
else {
vErrors.push(err232);
}
errors++;
}
}
var valid41 = _errs262 === errors;
}
else {
var valid41 = true;
}
}
}
}
}
}
}
else {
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
var _valid0 = _errs252 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 4];
}
else {
if(_valid0){
valid0 = true;
passing0 = 4;
}
const _errs276 = errors;
if(errors === _errs276){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing20;
if(((((data.v === undefined) && (missing20 = "v")) || ((data.at === undefined) && (missing20 = "at"))) || ((data.type === undefined) && (missing20 = "type"))) || ((data.verdicts === undefined) && (missing20 = "verdicts"))){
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
if(data.v !== undefined){
let data119 = data.v;
const _errs278 = errors;
if(!((typeof data119 == "number") && (isFinite(data119)))){
const err235 = {};
if(vErrors === null){
vErrors = [err235];
}
else {
vErrors.push(err235);
}
errors++;
}
if(1 !== data119){
const err236 = {};
if(vErrors === null){
vErrors = [err236];
}
else {
vErrors.push(err236);
}
errors++;
}
var valid44 = _errs278 === errors;
}
else {
var valid44 = true;
}
if(valid44){
if(data.at !== undefined){
let data120 = data.at;
const _errs280 = errors;
if(!((typeof data120 == "number") && (isFinite(data120)))){
const err237 = {};
if(vErrors === null){
vErrors = [err237];
}
else {
vErrors.push(err237);
}
errors++;
}
var valid44 = _errs280 === errors;
}
else {
var valid44 = true;
}
if(valid44){
if(data.type !== undefined){
let data121 = data.type;
const _errs282 = errors;
if(typeof data121 !== "string"){
const err238 = {};
if(vErrors === null){
vErrors = [err238];
}
else {
vErrors.push(err238);
}
errors++;
}
if("replaced" !== data121){
const err239 = {};
if(vErrors === null){
vErrors = [err239];
}
else {
vErrors.push(err239);
}
errors++;
}
var valid44 = _errs282 === errors;
}
else {
var valid44 = true;
}
if(valid44){
if(data.verdicts !== undefined){
let data122 = data.verdicts;
const _errs284 = errors;
if(errors === _errs284){
if(Array.isArray(data122)){
var valid45 = true;
const len14 = data122.length;
for(let i12=0; i12<len14; i12++){
let data123 = data122[i12];
const _errs286 = errors;
const _errs287 = errors;
let valid46 = false;
const _errs288 = errors;
if(errors === _errs288){
if(data123 && typeof data123 == "object" && !Array.isArray(data123)){
let missing21;
if((((data123.spot === undefined) && (missing21 = "spot")) || ((data123.kind === undefined) && (missing21 = "kind"))) || ((data123.edits === undefined) && (missing21 = "edits"))){
const err240 = {};
if(vErrors === null){
vErrors = [err240];
}
else {
vErrors.push(err240);
}
errors++;
}
else {
if(data123.spot !== undefined){
const _errs290 = errors;
if(typeof data123.spot !== "string"){
const err241 = {};
if(vErrors === null){
vErrors = [err241];
}
else {
vErrors.push(err241);
}
errors++;
}
var valid47 = _errs290 === errors;
}
else {
var valid47 = true;
}
if(valid47){
if(data123.kind !== undefined){
let data125 = data123.kind;
const _errs292 = errors;
if(typeof data125 !== "string"){
const err242 = {};
if(vErrors === null){
vErrors = [err242];
}
else {
vErrors.push(err242);
}
errors++;
}
if("edit" !== data125){
const err243 = {};
if(vErrors === null){
vErrors = [err243];
}
else {
vErrors.push(err243);
}
errors++;
}
var valid47 = _errs292 === errors;
}
else {
var valid47 = true;
}
if(valid47){
if(data123.edits !== undefined){
let data126 = data123.edits;
const _errs294 = errors;
if(errors === _errs294){
if(Array.isArray(data126)){
var valid48 = true;
const len15 = data126.length;
for(let i13=0; i13<len15; i13++){
let data127 = data126[i13];
const _errs296 = errors;
if(errors === _errs296){
if(data127 && typeof data127 == "object" && !Array.isArray(data127)){
let missing22;
if((((data127.start === undefined) && (missing22 = "start")) || ((data127.end === undefined) && (missing22 = "end"))) || ((data127.text === undefined) && (missing22 = "text"))){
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
if(data127.start !== undefined){
let data128 = data127.start;
const _errs298 = errors;
if(!(((typeof data128 == "number") && (!(data128 % 1) && !isNaN(data128))) && (isFinite(data128)))){
const err245 = {};
if(vErrors === null){
vErrors = [err245];
}
else {
vErrors.push(err245);
}
errors++;
}
if(errors === _errs298){
if((typeof data128 == "number") && (isFinite(data128))){
if(data128 > 9007199254740991 || isNaN(data128)){
const err246 = {};
if(vErrors === null){
vErrors = [err246];
}
else {
vErrors.push(err246);
}
errors++;
}
else {
if(data128 < 0 || isNaN(data128)){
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
}
}
var valid49 = _errs298 === errors;
}
else {
var valid49 = true;
}
if(valid49){
if(data127.end !== undefined){
let data129 = data127.end;
const _errs300 = errors;
if(!(((typeof data129 == "number") && (!(data129 % 1) && !isNaN(data129))) && (isFinite(data129)))){
const err248 = {};
if(vErrors === null){
vErrors = [err248];
}
else {
vErrors.push(err248);
}
errors++;
}
if(errors === _errs300){
if((typeof data129 == "number") && (isFinite(data129))){
if(data129 > 9007199254740991 || isNaN(data129)){
const err249 = {};
if(vErrors === null){
vErrors = [err249];
}
else {
vErrors.push(err249);
}
errors++;
}
else {
if(data129 < 0 || isNaN(data129)){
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
}
}
var valid49 = _errs300 === errors;
}
else {
var valid49 = true;
}
if(valid49){
if(data127.text !== undefined){
const _errs302 = errors;
if(typeof data127.text !== "string"){
const err251 = {};
if(vErrors === null){
vErrors = [err251];
}
else {
vErrors.push(err251);
}
errors++;
}
var valid49 = _errs302 === errors;
}
else {
var valid49 = true;
}
}
}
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
var valid48 = _errs296 === errors;
if(!valid48){
break;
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
var valid47 = _errs294 === errors;
}
else {
var valid47 = true;
}
if(valid47){
if(data123.fate !== undefined){
let data131 = data123.fate;
const _errs304 = errors;
const _errs305 = errors;
let valid50 = false;
const _errs306 = errors;
if(errors === _errs306){
if(data131 && typeof data131 == "object" && !Array.isArray(data131)){
let missing23;
if((data131.moveTo === undefined) && (missing23 = "moveTo")){
const err254 = {};
if(vErrors === null){
vErrors = [err254];
}
else {
vErrors.push(err254);
}
errors++;
}
else {
if(data131.moveTo !== undefined){
if(typeof data131.moveTo !== "string"){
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
var _valid7 = _errs306 === errors;
valid50 = valid50 || _valid7;
if(!valid50){
const _errs310 = errors;
if(errors === _errs310){
if(data131 && typeof data131 == "object" && !Array.isArray(data131)){
let missing24;
if((data131.remove === undefined) && (missing24 = "remove")){
const err257 = {};
if(vErrors === null){
vErrors = [err257];
}
else {
vErrors.push(err257);
}
errors++;
}
else {
if(data131.remove !== undefined){
let data133 = data131.remove;
if(typeof data133 !== "boolean"){
const err258 = {};
if(vErrors === null){
vErrors = [err258];
}
else {
vErrors.push(err258);
}
errors++;
}
if(true !== data133){
const err259 = {};
if(vErrors === null){
vErrors = [err259];
}
else {
vErrors.push(err259);
}
errors++;
}
}
}
}
else {
const err260 = {};
if(vErrors === null){
vErrors = [err260];
}
else {
vErrors.push(err260);
}
errors++;
}
}
var _valid7 = _errs310 === errors;
valid50 = valid50 || _valid7;
}
if(!valid50){
const err261 = {};
if(vErrors === null){
vErrors = [err261];
}
else {
vErrors.push(err261);
}
errors++;
}
else {
errors = _errs305;
if(vErrors !== null){
if(_errs305){
vErrors.length = _errs305;
}
else {
vErrors = null;
}
}
}
var valid47 = _errs304 === errors;
}
else {
var valid47 = true;
}
}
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
var _valid6 = _errs288 === errors;
valid46 = valid46 || _valid6;
if(!valid46){
const _errs314 = errors;
if(errors === _errs314){
if(data123 && typeof data123 == "object" && !Array.isArray(data123)){
let missing25;
if((((data123.spot === undefined) && (missing25 = "spot")) || ((data123.reason === undefined) && (missing25 = "reason"))) || ((data123.kind === undefined) && (missing25 = "kind"))){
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
if(data123.spot !== undefined){
const _errs316 = errors;
if(typeof data123.spot !== "string"){
const err264 = {};
if(vErrors === null){
vErrors = [err264];
}
else {
vErrors.push(err264);
}
errors++;
}
var valid53 = _errs316 === errors;
}
else {
var valid53 = true;
}
if(valid53){
if(data123.reason !== undefined){
const _errs318 = errors;
if(typeof data123.reason !== "string"){
const err265 = {};
if(vErrors === null){
vErrors = [err265];
}
else {
vErrors.push(err265);
}
errors++;
}
var valid53 = _errs318 === errors;
}
else {
var valid53 = true;
}
if(valid53){
if(data123.kind !== undefined){
let data136 = data123.kind;
const _errs320 = errors;
if(typeof data136 !== "string"){
const err266 = {};
if(vErrors === null){
vErrors = [err266];
}
else {
vErrors.push(err266);
}
errors++;
}
if(!((((((data136 === "skip") || (data136 === "finding")) || (data136 === "reject")) || (data136 === "flag")) || (data136 === "quarantine")) || (data136 === "blocked"))){
const err267 = {};
if(vErrors === null){
vErrors = [err267];
}
else {
vErrors.push(err267);
}
errors++;
}
var valid53 = _errs320 === errors;
}
else {
var valid53 = true;
}
}
}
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
var _valid6 = _errs314 === errors;
valid46 = valid46 || _valid6;
}
if(!valid46){
const err269 = {};
if(vErrors === null){
vErrors = [err269];
}
else {
vErrors.push(err269);
}
errors++;
}
else {
errors = _errs287;
if(vErrors !== null){
if(_errs287){
vErrors.length = _errs287;
}
else {
vErrors = null;
}
}
}
var valid45 = _errs286 === errors;
if(!valid45){
break;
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
var valid44 = _errs284 === errors;
}
else {
var valid44 = true;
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
var _valid0 = _errs276 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 5];
}
else {
if(_valid0){
valid0 = true;
passing0 = 5;
}
const _errs322 = errors;
if(errors === _errs322){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing26;
if(((((((data.v === undefined) && (missing26 = "v")) || ((data.at === undefined) && (missing26 = "at"))) || ((data.type === undefined) && (missing26 = "type"))) || ((data.unit === undefined) && (missing26 = "unit"))) || ((data.verdicts === undefined) && (missing26 = "verdicts"))) || ((data.spend === undefined) && (missing26 = "spend"))){
const err272 = {};
if(vErrors === null){
vErrors = [err272];
}
else {
vErrors.push(err272);
}
errors++;
}
else {
if(data.v !== undefined){
let data137 = data.v;
const _errs324 = errors;
if(!((typeof data137 == "number") && (isFinite(data137)))){
const err273 = {};
if(vErrors === null){
vErrors = [err273];
}
else {
vErrors.push(err273);
}
errors++;
}
if(1 !== data137){
const err274 = {};
if(vErrors === null){
vErrors = [err274];
}
else {
vErrors.push(err274);
}
errors++;
}
var valid54 = _errs324 === errors;
}
else {
var valid54 = true;
}
if(valid54){
if(data.at !== undefined){
let data138 = data.at;
const _errs326 = errors;
if(!((typeof data138 == "number") && (isFinite(data138)))){
const err275 = {};
if(vErrors === null){
vErrors = [err275];
}
else {
vErrors.push(err275);
}
errors++;
}
var valid54 = _errs326 === errors;
}
else {
var valid54 = true;
}
if(valid54){
if(data.type !== undefined){
let data139 = data.type;
const _errs328 = errors;
if(typeof data139 !== "string"){
const err276 = {};
if(vErrors === null){
vErrors = [err276];
}
else {
vErrors.push(err276);
}
errors++;
}
if("returned" !== data139){
const err277 = {};
if(vErrors === null){
vErrors = [err277];
}
else {
vErrors.push(err277);
}
errors++;
}
var valid54 = _errs328 === errors;
}
else {
var valid54 = true;
}
if(valid54){
if(data.unit !== undefined){
const _errs330 = errors;
if(typeof data.unit !== "string"){
const err278 = {};
if(vErrors === null){
vErrors = [err278];
}
else {
vErrors.push(err278);
}
errors++;
}
var valid54 = _errs330 === errors;
}
else {
var valid54 = true;
}
if(valid54){
if(data.verdicts !== undefined){
let data141 = data.verdicts;
const _errs332 = errors;
if(errors === _errs332){
if(Array.isArray(data141)){
var valid55 = true;
const len16 = data141.length;
for(let i14=0; i14<len16; i14++){
let data142 = data141[i14];
const _errs334 = errors;
const _errs335 = errors;
let valid56 = false;
const _errs336 = errors;
if(errors === _errs336){
if(data142 && typeof data142 == "object" && !Array.isArray(data142)){
let missing27;
if((((data142.spot === undefined) && (missing27 = "spot")) || ((data142.kind === undefined) && (missing27 = "kind"))) || ((data142.edits === undefined) && (missing27 = "edits"))){
const err279 = {};
if(vErrors === null){
vErrors = [err279];
}
else {
vErrors.push(err279);
}
errors++;
}
else {
if(data142.spot !== undefined){
const _errs338 = errors;
if(typeof data142.spot !== "string"){
const err280 = {};
if(vErrors === null){
vErrors = [err280];
}
else {
vErrors.push(err280);
}
errors++;
}
var valid57 = _errs338 === errors;
}
else {
var valid57 = true;
}
if(valid57){
if(data142.kind !== undefined){
let data144 = data142.kind;
const _errs340 = errors;
if(typeof data144 !== "string"){
const err281 = {};
if(vErrors === null){
vErrors = [err281];
}
else {
vErrors.push(err281);
}
errors++;
}
if("edit" !== data144){
const err282 = {};
if(vErrors === null){
vErrors = [err282];
}
else {
vErrors.push(err282);
}
errors++;
}
var valid57 = _errs340 === errors;
}
else {
var valid57 = true;
}
if(valid57){
if(data142.edits !== undefined){
let data145 = data142.edits;
const _errs342 = errors;
if(errors === _errs342){
if(Array.isArray(data145)){
var valid58 = true;
const len17 = data145.length;
for(let i15=0; i15<len17; i15++){
let data146 = data145[i15];
const _errs344 = errors;
if(errors === _errs344){
if(data146 && typeof data146 == "object" && !Array.isArray(data146)){
let missing28;
if((((data146.start === undefined) && (missing28 = "start")) || ((data146.end === undefined) && (missing28 = "end"))) || ((data146.text === undefined) && (missing28 = "text"))){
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
if(data146.start !== undefined){
let data147 = data146.start;
const _errs346 = errors;
if(!(((typeof data147 == "number") && (!(data147 % 1) && !isNaN(data147))) && (isFinite(data147)))){
const err284 = {};
if(vErrors === null){
vErrors = [err284];
}
else {
vErrors.push(err284);
}
errors++;
}
if(errors === _errs346){
if((typeof data147 == "number") && (isFinite(data147))){
if(data147 > 9007199254740991 || isNaN(data147)){
const err285 = {};
if(vErrors === null){
vErrors = [err285];
}
else {
vErrors.push(err285);
}
errors++;
}
else {
if(data147 < 0 || isNaN(data147)){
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
}
}
var valid59 = _errs346 === errors;
}
else {
var valid59 = true;
}
if(valid59){
if(data146.end !== undefined){
let data148 = data146.end;
const _errs348 = errors;
if(!(((typeof data148 == "number") && (!(data148 % 1) && !isNaN(data148))) && (isFinite(data148)))){
const err287 = {};
if(vErrors === null){
vErrors = [err287];
}
else {
vErrors.push(err287);
}
errors++;
}
if(errors === _errs348){
if((typeof data148 == "number") && (isFinite(data148))){
if(data148 > 9007199254740991 || isNaN(data148)){
const err288 = {};
if(vErrors === null){
vErrors = [err288];
}
else {
vErrors.push(err288);
}
errors++;
}
else {
if(data148 < 0 || isNaN(data148)){
const err289 = {};
if(vErrors === null){
vErrors = [err289];
}
else {
vErrors.push(err289);
}
errors++;
}
}
}
}
var valid59 = _errs348 === errors;
}
else {
var valid59 = true;
}
if(valid59){
if(data146.text !== undefined){
const _errs350 = errors;
if(typeof data146.text !== "string"){
const err290 = {};
if(vErrors === null){
vErrors = [err290];
}
else {
vErrors.push(err290);
}
errors++;
}
var valid59 = _errs350 === errors;
}
else {
var valid59 = true;
}
}
}
}
}
else {
const err291 = {};
if(vErrors === null){
vErrors = [err291];
}
else {
vErrors.push(err291);
}
errors++;
}
}
var valid58 = _errs344 === errors;
if(!valid58){
break;
}
}
}
else {
const err292 = {};
if(vErrors === null){
vErrors = [err292];
}
else {
vErrors.push(err292);
}
errors++;
}
}
var valid57 = _errs342 === errors;
}
else {
var valid57 = true;
}
if(valid57){
if(data142.fate !== undefined){
let data150 = data142.fate;
const _errs352 = errors;
const _errs353 = errors;
let valid60 = false;
const _errs354 = errors;
if(errors === _errs354){
if(data150 && typeof data150 == "object" && !Array.isArray(data150)){
let missing29;
if((data150.moveTo === undefined) && (missing29 = "moveTo")){
const err293 = {};
if(vErrors === null){
vErrors = [err293];
}
else {
vErrors.push(err293);
}
errors++;
}
else {
if(data150.moveTo !== undefined){
if(typeof data150.moveTo !== "string"){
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
}
}
else {
const err295 = {};
if(vErrors === null){
vErrors = [err295];
}
else {
vErrors.push(err295);
}
errors++;
}
}
var _valid9 = _errs354 === errors;
valid60 = valid60 || _valid9;
if(!valid60){
const _errs358 = errors;
if(errors === _errs358){
if(data150 && typeof data150 == "object" && !Array.isArray(data150)){
let missing30;
if((data150.remove === undefined) && (missing30 = "remove")){
const err296 = {};
if(vErrors === null){
vErrors = [err296];
}
else {
vErrors.push(err296);
}
errors++;
}
else {
if(data150.remove !== undefined){
let data152 = data150.remove;
if(typeof data152 !== "boolean"){
const err297 = {};
if(vErrors === null){
vErrors = [err297];
}
else {
vErrors.push(err297);
}
errors++;
}
if(true !== data152){
const err298 = {};
if(vErrors === null){
vErrors = [err298];
}
else {
vErrors.push(err298);
}
errors++;
}
}
}
}
else {
const err299 = {};
if(vErrors === null){
vErrors = [err299];
}
else {
vErrors.push(err299);
}
errors++;
}
}
var _valid9 = _errs358 === errors;
valid60 = valid60 || _valid9;
}
if(!valid60){
const err300 = {};
if(vErrors === null){
vErrors = [err300];
}
else {
vErrors.push(err300);
}
errors++;
}
else {
errors = _errs353;
if(vErrors !== null){
if(_errs353){
vErrors.length = _errs353;
}
else {
vErrors = null;
}
}
}
var valid57 = _errs352 === errors;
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
const err301 = {};
if(vErrors === null){
vErrors = [err301];
}
else {
vErrors.push(err301);
}
errors++;
}
}
var _valid8 = _errs336 === errors;
valid56 = valid56 || _valid8;
if(!valid56){
const _errs362 = errors;
if(errors === _errs362){
if(data142 && typeof data142 == "object" && !Array.isArray(data142)){
let missing31;
if((((data142.spot === undefined) && (missing31 = "spot")) || ((data142.reason === undefined) && (missing31 = "reason"))) || ((data142.kind === undefined) && (missing31 = "kind"))){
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
if(data142.spot !== undefined){
const _errs364 = errors;
if(typeof data142.spot !== "string"){
const err303 = {};
if(vErrors === null){
vErrors = [err303];
}
else {
vErrors.push(err303);
}
errors++;
}
var valid63 = _errs364 === errors;
}
else {
var valid63 = true;
}
if(valid63){
if(data142.reason !== undefined){
const _errs366 = errors;
if(typeof data142.reason !== "string"){
const err304 = {};
if(vErrors === null){
vErrors = [err304];
}
else {
vErrors.push(err304);
}
errors++;
}
var valid63 = _errs366 === errors;
}
else {
var valid63 = true;
}
if(valid63){
if(data142.kind !== undefined){
let data155 = data142.kind;
const _errs368 = errors;
if(typeof data155 !== "string"){
const err305 = {};
if(vErrors === null){
vErrors = [err305];
}
else {
vErrors.push(err305);
}
errors++;
}
if(!((((((data155 === "skip") || (data155 === "finding")) || (data155 === "reject")) || (data155 === "flag")) || (data155 === "quarantine")) || (data155 === "blocked"))){
const err306 = {};
if(vErrors === null){
vErrors = [err306];
}
else {
vErrors.push(err306);
}
errors++;
}
var valid63 = _errs368 === errors;
}
else {
var valid63 = true;
}
}
}
}
}
else {
const err307 = {};
if(vErrors === null){
vErrors = [err307];
}
else {
vErrors.push(err307);
}
errors++;
}
}
var _valid8 = _errs362 === errors;
valid56 = valid56 || _valid8;
}
if(!valid56){
const err308 = {};
if(vErrors === null){
vErrors = [err308];
}
else {
vErrors.push(err308);
}
errors++;
}
else {
errors = _errs335;
if(vErrors !== null){
if(_errs335){
vErrors.length = _errs335;
}
else {
vErrors = null;
}
}
}
var valid55 = _errs334 === errors;
if(!valid55){
break;
}
}
}
else {
const err309 = {};
if(vErrors === null){
vErrors = [err309];
}
else {
vErrors.push(err309);
}
errors++;
}
}
var valid54 = _errs332 === errors;
}
else {
var valid54 = true;
}
if(valid54){
if(data.friction !== undefined){
const _errs370 = errors;
if(typeof data.friction !== "string"){
const err310 = {};
if(vErrors === null){
vErrors = [err310];
}
else {
vErrors.push(err310);
}
errors++;
}
var valid54 = _errs370 === errors;
}
else {
var valid54 = true;
}
if(valid54){
if(data.spend !== undefined){
let data157 = data.spend;
const _errs372 = errors;
if(errors === _errs372){
if(data157 && typeof data157 == "object" && !Array.isArray(data157)){
let missing32;
if(((((data157.input === undefined) && (missing32 = "input")) || ((data157.output === undefined) && (missing32 = "output"))) || ((data157.tokensReported === undefined) && (missing32 = "tokensReported"))) || ((data157.usdReported === undefined) && (missing32 = "usdReported"))){
const err311 = {};
if(vErrors === null){
vErrors = [err311];
}
else {
vErrors.push(err311);
}
errors++;
}
else {
if(data157.input !== undefined){
let data158 = data157.input;
const _errs374 = errors;
if(!((typeof data158 == "number") && (isFinite(data158)))){
const err312 = {};
if(vErrors === null){
vErrors = [err312];
}
else {
vErrors.push(err312);
}
errors++;
}
var valid64 = _errs374 === errors;
}
else {
var valid64 = true;
}
if(valid64){
if(data157.output !== undefined){
let data159 = data157.output;
const _errs376 = errors;
if(!((typeof data159 == "number") && (isFinite(data159)))){
const err313 = {};
if(vErrors === null){
vErrors = [err313];
}
else {
vErrors.push(err313);
}
errors++;
}
var valid64 = _errs376 === errors;
}
else {
var valid64 = true;
}
if(valid64){
if(data157.tokensReported !== undefined){
const _errs378 = errors;
if(typeof data157.tokensReported !== "boolean"){
const err314 = {};
if(vErrors === null){
vErrors = [err314];
}
else {
vErrors.push(err314);
}
errors++;
}
var valid64 = _errs378 === errors;
}
else {
var valid64 = true;
}
if(valid64){
if(data157.usd !== undefined){
let data161 = data157.usd;
const _errs380 = errors;
if(errors === _errs380){
if((typeof data161 == "number") && (isFinite(data161))){
if(data161 < 0 || isNaN(data161)){
const err315 = {};
if(vErrors === null){
vErrors = [err315];
}
else {
vErrors.push(err315);
}
errors++;
}
}
else {
const err316 = {};
if(vErrors === null){
vErrors = [err316];
}
else {
vErrors.push(err316);
}
errors++;
}
}
var valid64 = _errs380 === errors;
}
else {
var valid64 = true;
}
if(valid64){
if(data157.usdReported !== undefined){
const _errs382 = errors;
if(typeof data157.usdReported !== "boolean"){
const err317 = {};
if(vErrors === null){
vErrors = [err317];
}
else {
vErrors.push(err317);
}
errors++;
}
var valid64 = _errs382 === errors;
}
else {
var valid64 = true;
}
}
}
}
}
}
}
else {
const err318 = {};
if(vErrors === null){
vErrors = [err318];
}
else {
vErrors.push(err318);
}
errors++;
}
}
var valid54 = _errs372 === errors;
}
else {
var valid54 = true;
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
const err319 = {};
if(vErrors === null){
vErrors = [err319];
}
else {
vErrors.push(err319);
}
errors++;
}
}
var _valid0 = _errs322 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 6];
}
else {
if(_valid0){
valid0 = true;
passing0 = 6;
}
const _errs384 = errors;
if(errors === _errs384){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing33;
if(((((((data.v === undefined) && (missing33 = "v")) || ((data.at === undefined) && (missing33 = "at"))) || ((data.type === undefined) && (missing33 = "type"))) || ((data.unit === undefined) && (missing33 = "unit"))) || ((data.reason === undefined) && (missing33 = "reason"))) || ((data.spend === undefined) && (missing33 = "spend"))){
const err320 = {};
if(vErrors === null){
vErrors = [err320];
}
else {
vErrors.push(err320);
}
errors++;
}
else {
if(data.v !== undefined){
let data163 = data.v;
const _errs386 = errors;
if(!((typeof data163 == "number") && (isFinite(data163)))){
const err321 = {};
if(vErrors === null){
vErrors = [err321];
}
else {
vErrors.push(err321);
}
errors++;
}
if(1 !== data163){
const err322 = {};
if(vErrors === null){
vErrors = [err322];
}
else {
vErrors.push(err322);
}
errors++;
}
var valid65 = _errs386 === errors;
}
else {
var valid65 = true;
}
if(valid65){
if(data.at !== undefined){
let data164 = data.at;
const _errs388 = errors;
if(!((typeof data164 == "number") && (isFinite(data164)))){
const err323 = {};
if(vErrors === null){
vErrors = [err323];
}
else {
vErrors.push(err323);
}
errors++;
}
var valid65 = _errs388 === errors;
}
else {
var valid65 = true;
}
if(valid65){
if(data.type !== undefined){
let data165 = data.type;
const _errs390 = errors;
if(typeof data165 !== "string"){
const err324 = {};
if(vErrors === null){
vErrors = [err324];
}
else {
vErrors.push(err324);
}
errors++;
}
if("lost" !== data165){
const err325 = {};
if(vErrors === null){
vErrors = [err325];
}
else {
vErrors.push(err325);
}
errors++;
}
var valid65 = _errs390 === errors;
}
else {
var valid65 = true;
}
if(valid65){
if(data.unit !== undefined){
const _errs392 = errors;
if(typeof data.unit !== "string"){
const err326 = {};
if(vErrors === null){
vErrors = [err326];
}
else {
vErrors.push(err326);
}
errors++;
}
var valid65 = _errs392 === errors;
}
else {
var valid65 = true;
}
if(valid65){
if(data.reason !== undefined){
const _errs394 = errors;
if(typeof data.reason !== "string"){
const err327 = {};
if(vErrors === null){
vErrors = [err327];
}
else {
vErrors.push(err327);
}
errors++;
}
var valid65 = _errs394 === errors;
}
else {
var valid65 = true;
}
if(valid65){
if(data.spend !== undefined){
let data168 = data.spend;
const _errs396 = errors;
if(errors === _errs396){
if(data168 && typeof data168 == "object" && !Array.isArray(data168)){
let missing34;
if(((((data168.input === undefined) && (missing34 = "input")) || ((data168.output === undefined) && (missing34 = "output"))) || ((data168.tokensReported === undefined) && (missing34 = "tokensReported"))) || ((data168.usdReported === undefined) && (missing34 = "usdReported"))){
const err328 = {};
if(vErrors === null){
vErrors = [err328];
}
else {
vErrors.push(err328);
}
errors++;
}
else {
if(data168.input !== undefined){
let data169 = data168.input;
const _errs398 = errors;
if(!((typeof data169 == "number") && (isFinite(data169)))){
const err329 = {};
if(vErrors === null){
vErrors = [err329];
}
else {
vErrors.push(err329);
}
errors++;
}
var valid66 = _errs398 === errors;
}
else {
var valid66 = true;
}
if(valid66){
if(data168.output !== undefined){
let data170 = data168.output;
const _errs400 = errors;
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
var valid66 = _errs400 === errors;
}
else {
var valid66 = true;
}
if(valid66){
if(data168.tokensReported !== undefined){
const _errs402 = errors;
if(typeof data168.tokensReported !== "boolean"){
const err331 = {};
if(vErrors === null){
vErrors = [err331];
}
else {
vErrors.push(err331);
}
errors++;
}
var valid66 = _errs402 === errors;
}
else {
var valid66 = true;
}
if(valid66){
if(data168.usd !== undefined){
let data172 = data168.usd;
const _errs404 = errors;
if(errors === _errs404){
if((typeof data172 == "number") && (isFinite(data172))){
if(data172 < 0 || isNaN(data172)){
const err332 = {};
if(vErrors === null){
vErrors = [err332];
}
else {
vErrors.push(err332);
}
errors++;
}
}
else {
const err333 = {};
if(vErrors === null){
vErrors = [err333];
}
else {
vErrors.push(err333);
}
errors++;
}
}
var valid66 = _errs404 === errors;
}
else {
var valid66 = true;
}
if(valid66){
if(data168.usdReported !== undefined){
const _errs406 = errors;
if(typeof data168.usdReported !== "boolean"){
const err334 = {};
if(vErrors === null){
vErrors = [err334];
}
else {
vErrors.push(err334);
}
errors++;
}
var valid66 = _errs406 === errors;
}
else {
var valid66 = true;
}
}
}
}
}
}
}
else {
const err335 = {};
if(vErrors === null){
vErrors = [err335];
}
else {
vErrors.push(err335);
}
errors++;
}
}
var valid65 = _errs396 === errors;
}
else {
var valid65 = true;
}
}
}
}
}
}
}
}
else {
const err336 = {};
if(vErrors === null){
vErrors = [err336];
}
else {
vErrors.push(err336);
}
errors++;
}
}
var _valid0 = _errs384 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 7];
}
else {
if(_valid0){
valid0 = true;
passing0 = 7;
}
const _errs408 = errors;
if(errors === _errs408){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing35;
if((((((data.v === undefined) && (missing35 = "v")) || ((data.at === undefined) && (missing35 = "at"))) || ((data.type === undefined) && (missing35 = "type"))) || ((data.unit === undefined) && (missing35 = "unit"))) || ((data.throttled === undefined) && (missing35 = "throttled"))){
const err337 = {};
if(vErrors === null){
vErrors = [err337];
}
else {
vErrors.push(err337);
}
errors++;
}
else {
if(data.v !== undefined){
let data174 = data.v;
const _errs410 = errors;
if(!((typeof data174 == "number") && (isFinite(data174)))){
const err338 = {};
if(vErrors === null){
vErrors = [err338];
}
else {
vErrors.push(err338);
}
errors++;
}
if(1 !== data174){
const err339 = {};
if(vErrors === null){
vErrors = [err339];
}
else {
vErrors.push(err339);
}
errors++;
}
var valid67 = _errs410 === errors;
}
else {
var valid67 = true;
}
if(valid67){
if(data.at !== undefined){
let data175 = data.at;
const _errs412 = errors;
if(!((typeof data175 == "number") && (isFinite(data175)))){
const err340 = {};
if(vErrors === null){
vErrors = [err340];
}
else {
vErrors.push(err340);
}
errors++;
}
var valid67 = _errs412 === errors;
}
else {
var valid67 = true;
}
if(valid67){
if(data.type !== undefined){
let data176 = data.type;
const _errs414 = errors;
if(typeof data176 !== "string"){
const err341 = {};
if(vErrors === null){
vErrors = [err341];
}
else {
vErrors.push(err341);
}
errors++;
}
if("requeued" !== data176){
const err342 = {};
if(vErrors === null){
vErrors = [err342];
}
else {
vErrors.push(err342);
}
errors++;
}
var valid67 = _errs414 === errors;
}
else {
var valid67 = true;
}
if(valid67){
if(data.unit !== undefined){
const _errs416 = errors;
if(typeof data.unit !== "string"){
const err343 = {};
if(vErrors === null){
vErrors = [err343];
}
else {
vErrors.push(err343);
}
errors++;
}
var valid67 = _errs416 === errors;
}
else {
var valid67 = true;
}
if(valid67){
if(data.throttled !== undefined){
const _errs418 = errors;
if(typeof data.throttled !== "boolean"){
const err344 = {};
if(vErrors === null){
vErrors = [err344];
}
else {
vErrors.push(err344);
}
errors++;
}
var valid67 = _errs418 === errors;
}
else {
var valid67 = true;
}
if(valid67){
if(data.spend !== undefined){
let data179 = data.spend;
const _errs420 = errors;
if(errors === _errs420){
if(data179 && typeof data179 == "object" && !Array.isArray(data179)){
let missing36;
if(((((data179.input === undefined) && (missing36 = "input")) || ((data179.output === undefined) && (missing36 = "output"))) || ((data179.tokensReported === undefined) && (missing36 = "tokensReported"))) || ((data179.usdReported === undefined) && (missing36 = "usdReported"))){
const err345 = {};
if(vErrors === null){
vErrors = [err345];
}
else {
vErrors.push(err345);
}
errors++;
}
else {
if(data179.input !== undefined){
let data180 = data179.input;
const _errs422 = errors;
if(!((typeof data180 == "number") && (isFinite(data180)))){
const err346 = {};
if(vErrors === null){
vErrors = [err346];
}
else {
vErrors.push(err346);
}
errors++;
}
var valid68 = _errs422 === errors;
}
else {
var valid68 = true;
}
if(valid68){
if(data179.output !== undefined){
let data181 = data179.output;
const _errs424 = errors;
if(!((typeof data181 == "number") && (isFinite(data181)))){
const err347 = {};
if(vErrors === null){
vErrors = [err347];
}
else {
vErrors.push(err347);
}
errors++;
}
var valid68 = _errs424 === errors;
}
else {
var valid68 = true;
}
if(valid68){
if(data179.tokensReported !== undefined){
const _errs426 = errors;
if(typeof data179.tokensReported !== "boolean"){
const err348 = {};
if(vErrors === null){
vErrors = [err348];
}
else {
vErrors.push(err348);
}
errors++;
}
var valid68 = _errs426 === errors;
}
else {
var valid68 = true;
}
if(valid68){
if(data179.usd !== undefined){
let data183 = data179.usd;
const _errs428 = errors;
if(errors === _errs428){
if((typeof data183 == "number") && (isFinite(data183))){
if(data183 < 0 || isNaN(data183)){
const err349 = {};
if(vErrors === null){
vErrors = [err349];
}
else {
vErrors.push(err349);
}
errors++;
}
}
else {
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
var valid68 = _errs428 === errors;
}
else {
var valid68 = true;
}
if(valid68){
if(data179.usdReported !== undefined){
const _errs430 = errors;
if(typeof data179.usdReported !== "boolean"){
const err351 = {};
if(vErrors === null){
vErrors = [err351];
}
else {
vErrors.push(err351);
}
errors++;
}
var valid68 = _errs430 === errors;
}
else {
var valid68 = true;
}
}
}
}
}
}
}
else {
const err352 = {};
if(vErrors === null){
vErrors = [err352];
}
else {
vErrors.push(err352);
}
errors++;
}
}
var valid67 = _errs420 === errors;
}
else {
var valid67 = true;
}
}
}
}
}
}
}
}
else {
const err353 = {};
if(vErrors === null){
vErrors = [err353];
}
else {
vErrors.push(err353);
}
errors++;
}
}
var _valid0 = _errs408 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 8];
}
else {
if(_valid0){
valid0 = true;
passing0 = 8;
}
const _errs432 = errors;
if(errors === _errs432){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing37;
if(((((data.v === undefined) && (missing37 = "v")) || ((data.at === undefined) && (missing37 = "at"))) || ((data.type === undefined) && (missing37 = "type"))) || ((data.stop === undefined) && (missing37 = "stop"))){
const err354 = {};
if(vErrors === null){
vErrors = [err354];
}
else {
vErrors.push(err354);
}
errors++;
}
else {
if(data.v !== undefined){
let data185 = data.v;
const _errs434 = errors;
if(!((typeof data185 == "number") && (isFinite(data185)))){
const err355 = {};
if(vErrors === null){
vErrors = [err355];
}
else {
vErrors.push(err355);
}
errors++;
}
if(1 !== data185){
const err356 = {};
if(vErrors === null){
vErrors = [err356];
}
else {
vErrors.push(err356);
}
errors++;
}
var valid69 = _errs434 === errors;
}
else {
var valid69 = true;
}
if(valid69){
if(data.at !== undefined){
let data186 = data.at;
const _errs436 = errors;
if(!((typeof data186 == "number") && (isFinite(data186)))){
const err357 = {};
if(vErrors === null){
vErrors = [err357];
}
else {
vErrors.push(err357);
}
errors++;
}
var valid69 = _errs436 === errors;
}
else {
var valid69 = true;
}
if(valid69){
if(data.type !== undefined){
let data187 = data.type;
const _errs438 = errors;
if(typeof data187 !== "string"){
const err358 = {};
if(vErrors === null){
vErrors = [err358];
}
else {
vErrors.push(err358);
}
errors++;
}
if("stopped" !== data187){
const err359 = {};
if(vErrors === null){
vErrors = [err359];
}
else {
vErrors.push(err359);
}
errors++;
}
var valid69 = _errs438 === errors;
}
else {
var valid69 = true;
}
if(valid69){
if(data.stop !== undefined){
let data188 = data.stop;
const _errs440 = errors;
if(errors === _errs440){
if(data188 && typeof data188 == "object" && !Array.isArray(data188)){
let missing38;
if((data188.cause === undefined) && (missing38 = "cause")){
const err360 = {};
if(vErrors === null){
vErrors = [err360];
}
else {
vErrors.push(err360);
}
errors++;
}
else {
if(data188.cause !== undefined){
let data189 = data188.cause;
const _errs442 = errors;
if(typeof data189 !== "string"){
const err361 = {};
if(vErrors === null){
vErrors = [err361];
}
else {
vErrors.push(err361);
}
errors++;
}
if(!(((((((data189 === "usage-limit") || (data189 === "rate-limit")) || (data189 === "unavailable")) || (data189 === "budget")) || (data189 === "interrupted")) || (data189 === "gate-red")) || (data189 === "too-costly"))){
const err362 = {};
if(vErrors === null){
vErrors = [err362];
}
else {
vErrors.push(err362);
}
errors++;
}
var valid70 = _errs442 === errors;
}
else {
var valid70 = true;
}
if(valid70){
if(data188.detail !== undefined){
const _errs444 = errors;
if(typeof data188.detail !== "string"){
const err363 = {};
if(vErrors === null){
vErrors = [err363];
}
else {
vErrors.push(err363);
}
errors++;
}
var valid70 = _errs444 === errors;
}
else {
var valid70 = true;
}
if(valid70){
if(data188.resetsAt !== undefined){
let data191 = data188.resetsAt;
const _errs446 = errors;
if(!((typeof data191 == "number") && (isFinite(data191)))){
const err364 = {};
if(vErrors === null){
vErrors = [err364];
}
else {
vErrors.push(err364);
}
errors++;
}
var valid70 = _errs446 === errors;
}
else {
var valid70 = true;
}
if(valid70){
if(data188.neededUsd !== undefined){
let data192 = data188.neededUsd;
const _errs448 = errors;
if(errors === _errs448){
if((typeof data192 == "number") && (isFinite(data192))){
if(data192 < 0 || isNaN(data192)){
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
else {
const err366 = {};
if(vErrors === null){
vErrors = [err366];
}
else {
vErrors.push(err366);
}
errors++;
}
}
var valid70 = _errs448 === errors;
}
else {
var valid70 = true;
}
}
}
}
}
}
else {
const err367 = {};
if(vErrors === null){
vErrors = [err367];
}
else {
vErrors.push(err367);
}
errors++;
}
}
var valid69 = _errs440 === errors;
}
else {
var valid69 = true;
}
}
}
}
}
}
else {
const err368 = {};
if(vErrors === null){
vErrors = [err368];
}
else {
vErrors.push(err368);
}
errors++;
}
}
var _valid0 = _errs432 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 9];
}
else {
if(_valid0){
valid0 = true;
passing0 = 9;
}
const _errs450 = errors;
if(errors === _errs450){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing39;
if((((((data.v === undefined) && (missing39 = "v")) || ((data.at === undefined) && (missing39 = "at"))) || ((data.type === undefined) && (missing39 = "type"))) || ((data.when === undefined) && (missing39 = "when"))) || ((data.result === undefined) && (missing39 = "result"))){
const err369 = {};
if(vErrors === null){
vErrors = [err369];
}
else {
vErrors.push(err369);
}
errors++;
}
else {
if(data.v !== undefined){
let data193 = data.v;
const _errs452 = errors;
if(!((typeof data193 == "number") && (isFinite(data193)))){
const err370 = {};
if(vErrors === null){
vErrors = [err370];
}
else {
vErrors.push(err370);
}
errors++;
}
if(1 !== data193){
const err371 = {};
if(vErrors === null){
vErrors = [err371];
}
else {
vErrors.push(err371);
}
errors++;
}
var valid71 = _errs452 === errors;
}
else {
var valid71 = true;
}
if(valid71){
if(data.at !== undefined){
let data194 = data.at;
const _errs454 = errors;
if(!((typeof data194 == "number") && (isFinite(data194)))){
const err372 = {};
if(vErrors === null){
vErrors = [err372];
}
else {
vErrors.push(err372);
}
errors++;
}
var valid71 = _errs454 === errors;
}
else {
var valid71 = true;
}
if(valid71){
if(data.type !== undefined){
let data195 = data.type;
const _errs456 = errors;
if(typeof data195 !== "string"){
const err373 = {};
if(vErrors === null){
vErrors = [err373];
}
else {
vErrors.push(err373);
}
errors++;
}
if("gate" !== data195){
const err374 = {};
if(vErrors === null){
vErrors = [err374];
}
else {
vErrors.push(err374);
}
errors++;
}
var valid71 = _errs456 === errors;
}
else {
var valid71 = true;
}
if(valid71){
if(data.when !== undefined){
let data196 = data.when;
const _errs458 = errors;
if(typeof data196 !== "string"){
const err375 = {};
if(vErrors === null){
vErrors = [err375];
}
else {
vErrors.push(err375);
}
errors++;
}
if(!(((data196 === "before") || (data196 === "after")) || (data196 === "restored"))){
const err376 = {};
if(vErrors === null){
vErrors = [err376];
}
else {
vErrors.push(err376);
}
errors++;
}
var valid71 = _errs458 === errors;
}
else {
var valid71 = true;
}
if(valid71){
if(data.result !== undefined){
let data197 = data.result;
const _errs460 = errors;
if(errors === _errs460){
if(data197 && typeof data197 == "object" && !Array.isArray(data197)){
let missing40;
if(((((data197.command === undefined) && (missing40 = "command")) || ((data197.status === undefined) && (missing40 = "status"))) || ((data197.exitCode === undefined) && (missing40 = "exitCode"))) || ((data197.output === undefined) && (missing40 = "output"))){
const err377 = {};
if(vErrors === null){
vErrors = [err377];
}
else {
vErrors.push(err377);
}
errors++;
}
else {
if(data197.command !== undefined){
const _errs462 = errors;
if(typeof data197.command !== "string"){
const err378 = {};
if(vErrors === null){
vErrors = [err378];
}
else {
vErrors.push(err378);
}
errors++;
}
var valid72 = _errs462 === errors;
}
else {
var valid72 = true;
}
if(valid72){
if(data197.status !== undefined){
let data199 = data197.status;
const _errs464 = errors;
if(typeof data199 !== "string"){
const err379 = {};
if(vErrors === null){
vErrors = [err379];
}
else {
vErrors.push(err379);
}
errors++;
}
if(!(((data199 === "green") || (data199 === "red")) || (data199 === "timeout"))){
const err380 = {};
if(vErrors === null){
vErrors = [err380];
}
else {
vErrors.push(err380);
}
errors++;
}
var valid72 = _errs464 === errors;
}
else {
var valid72 = true;
}
if(valid72){
if(data197.exitCode !== undefined){
let data200 = data197.exitCode;
const _errs466 = errors;
const _errs467 = errors;
let valid73 = false;
const _errs468 = errors;
if(!(((typeof data200 == "number") && (!(data200 % 1) && !isNaN(data200))) && (isFinite(data200)))){
const err381 = {};
if(vErrors === null){
vErrors = [err381];
}
else {
vErrors.push(err381);
}
errors++;
}
if(errors === _errs468){
if((typeof data200 == "number") && (isFinite(data200))){
if(data200 > 9007199254740991 || isNaN(data200)){
const err382 = {};
if(vErrors === null){
vErrors = [err382];
}
else {
vErrors.push(err382);
}
errors++;
}
else {
if(data200 < -9007199254740991 || isNaN(data200)){
const err383 = {};
if(vErrors === null){
vErrors = [err383];
}
else {
vErrors.push(err383);
}
errors++;
}
}
}
}
var _valid10 = _errs468 === errors;
valid73 = valid73 || _valid10;
if(!valid73){
const _errs470 = errors;
if(data200 !== null){
const err384 = {};
if(vErrors === null){
vErrors = [err384];
}
else {
vErrors.push(err384);
}
errors++;
}
var _valid10 = _errs470 === errors;
valid73 = valid73 || _valid10;
}
if(!valid73){
const err385 = {};
if(vErrors === null){
vErrors = [err385];
}
else {
vErrors.push(err385);
}
errors++;
}
else {
errors = _errs467;
if(vErrors !== null){
if(_errs467){
vErrors.length = _errs467;
}
else {
vErrors = null;
}
}
}
var valid72 = _errs466 === errors;
}
else {
var valid72 = true;
}
if(valid72){
if(data197.output !== undefined){
const _errs472 = errors;
if(typeof data197.output !== "string"){
const err386 = {};
if(vErrors === null){
vErrors = [err386];
}
else {
vErrors.push(err386);
}
errors++;
}
var valid72 = _errs472 === errors;
}
else {
var valid72 = true;
}
}
}
}
}
}
else {
const err387 = {};
if(vErrors === null){
vErrors = [err387];
}
else {
vErrors.push(err387);
}
errors++;
}
}
var valid71 = _errs460 === errors;
}
else {
var valid71 = true;
}
}
}
}
}
}
}
else {
const err388 = {};
if(vErrors === null){
vErrors = [err388];
}
else {
vErrors.push(err388);
}
errors++;
}
}
var _valid0 = _errs450 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 10];
}
else {
if(_valid0){
valid0 = true;
passing0 = 10;
}
const _errs474 = errors;
if(errors === _errs474){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing41;
if((((((((data.v === undefined) && (missing41 = "v")) || ((data.at === undefined) && (missing41 = "at"))) || ((data.type === undefined) && (missing41 = "type"))) || ((data.writes === undefined) && (missing41 = "writes"))) || ((data.folders === undefined) && (missing41 = "folders"))) || ((data.flagged === undefined) && (missing41 = "flagged"))) || ((data.violations === undefined) && (missing41 = "violations"))){
const err389 = {};
if(vErrors === null){
vErrors = [err389];
}
else {
vErrors.push(err389);
}
errors++;
}
else {
if(data.v !== undefined){
let data202 = data.v;
const _errs476 = errors;
if(!((typeof data202 == "number") && (isFinite(data202)))){
const err390 = {};
if(vErrors === null){
vErrors = [err390];
}
else {
vErrors.push(err390);
}
errors++;
}
if(1 !== data202){
const err391 = {};
if(vErrors === null){
vErrors = [err391];
}
else {
vErrors.push(err391);
}
errors++;
}
var valid74 = _errs476 === errors;
}
else {
var valid74 = true;
}
if(valid74){
if(data.at !== undefined){
let data203 = data.at;
const _errs478 = errors;
if(!((typeof data203 == "number") && (isFinite(data203)))){
const err392 = {};
if(vErrors === null){
vErrors = [err392];
}
else {
vErrors.push(err392);
}
errors++;
}
var valid74 = _errs478 === errors;
}
else {
var valid74 = true;
}
if(valid74){
if(data.type !== undefined){
let data204 = data.type;
const _errs480 = errors;
if(typeof data204 !== "string"){
const err393 = {};
if(vErrors === null){
vErrors = [err393];
}
else {
vErrors.push(err393);
}
errors++;
}
if("applying" !== data204){
const err394 = {};
if(vErrors === null){
vErrors = [err394];
}
else {
vErrors.push(err394);
}
errors++;
}
var valid74 = _errs480 === errors;
}
else {
var valid74 = true;
}
if(valid74){
if(data.gate !== undefined){
const _errs482 = errors;
if(typeof data.gate !== "string"){
const err395 = {};
if(vErrors === null){
vErrors = [err395];
}
else {
vErrors.push(err395);
}
errors++;
}
var valid74 = _errs482 === errors;
}
else {
var valid74 = true;
}
if(valid74){
if(data.writes !== undefined){
let data206 = data.writes;
const _errs484 = errors;
if(errors === _errs484){
if(Array.isArray(data206)){
var valid75 = true;
const len18 = data206.length;
for(let i16=0; i16<len18; i16++){
let data207 = data206[i16];
const _errs486 = errors;
if(errors === _errs486){
if(data207 && typeof data207 == "object" && !Array.isArray(data207)){
let missing42;
if((((data207.file === undefined) && (missing42 = "file")) || ((data207.before === undefined) && (missing42 = "before"))) || ((data207.after === undefined) && (missing42 = "after"))){
const err396 = {};
if(vErrors === null){
vErrors = [err396];
}
else {
vErrors.push(err396);
}
errors++;
}
else {
if(data207.file !== undefined){
const _errs488 = errors;
if(typeof data207.file !== "string"){
const err397 = {};
if(vErrors === null){
vErrors = [err397];
}
else {
vErrors.push(err397);
}
errors++;
}
var valid76 = _errs488 === errors;
}
else {
var valid76 = true;
}
if(valid76){
if(data207.before !== undefined){
let data209 = data207.before;
const _errs490 = errors;
const _errs491 = errors;
let valid77 = false;
const _errs492 = errors;
if(errors === _errs492){
if(Array.isArray(data209)){
if(data209.length > 2){
const err398 = {};
if(vErrors === null){
vErrors = [err398];
}
else {
vErrors.push(err398);
}
errors++;
}
else {
if(data209.length < 2){
const err399 = {};
if(vErrors === null){
vErrors = [err399];
}
else {
vErrors.push(err399);
}
errors++;
}
else {
const len19 = data209.length;
if(!(len19 <= 2)){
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
const len20 = data209.length;
if(len20 > 0){
let data210 = data209[0];
const _errs494 = errors;
if(!(((typeof data210 == "number") && (!(data210 % 1) && !isNaN(data210))) && (isFinite(data210)))){
const err401 = {};
if(vErrors === null){
vErrors = [err401];
}
else {
vErrors.push(err401);
}
errors++;
}
if(errors === _errs494){
if((typeof data210 == "number") && (isFinite(data210))){
if(data210 > 9007199254740991 || isNaN(data210)){
const err402 = {};
if(vErrors === null){
vErrors = [err402];
}
else {
vErrors.push(err402);
}
errors++;
}
else {
if(data210 < 0 || isNaN(data210)){
const err403 = {};
if(vErrors === null){
vErrors = [err403];
}
else {
vErrors.push(err403);
}
errors++;
}
}
}
}
var valid78 = _errs494 === errors;
}
if(valid78){
if(len20 > 1){
let data211 = data209[1];
const _errs496 = errors;
if(!(((typeof data211 == "number") && (!(data211 % 1) && !isNaN(data211))) && (isFinite(data211)))){
const err404 = {};
if(vErrors === null){
vErrors = [err404];
}
else {
vErrors.push(err404);
}
errors++;
}
if(errors === _errs496){
if((typeof data211 == "number") && (isFinite(data211))){
if(data211 > 9007199254740991 || isNaN(data211)){
const err405 = {};
if(vErrors === null){
vErrors = [err405];
}
else {
vErrors.push(err405);
}
errors++;
}
else {
if(data211 < 0 || isNaN(data211)){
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
}
}
var valid78 = _errs496 === errors;
}
}
}
}
}
}
else {
const err407 = {};
if(vErrors === null){
vErrors = [err407];
}
else {
vErrors.push(err407);
}
errors++;
}
}
var _valid11 = _errs492 === errors;
valid77 = valid77 || _valid11;
if(!valid77){
const _errs498 = errors;
if(data209 !== null){
const err408 = {};
if(vErrors === null){
vErrors = [err408];
}
else {
vErrors.push(err408);
}
errors++;
}
var _valid11 = _errs498 === errors;
valid77 = valid77 || _valid11;
}
if(!valid77){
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
errors = _errs491;
if(vErrors !== null){
if(_errs491){
vErrors.length = _errs491;
}
else {
vErrors = null;
}
}
}
var valid76 = _errs490 === errors;
}
else {
var valid76 = true;
}
if(valid76){
if(data207.after !== undefined){
let data212 = data207.after;
const _errs500 = errors;
if(errors === _errs500){
if(Array.isArray(data212)){
if(data212.length > 2){
const err410 = {};
if(vErrors === null){
vErrors = [err410];
}
else {
vErrors.push(err410);
}
errors++;
}
else {
if(data212.length < 2){
const err411 = {};
if(vErrors === null){
vErrors = [err411];
}
else {
vErrors.push(err411);
}
errors++;
}
else {
const len21 = data212.length;
if(!(len21 <= 2)){
const err412 = {};
if(vErrors === null){
vErrors = [err412];
}
else {
vErrors.push(err412);
}
errors++;
}
else {
const len22 = data212.length;
if(len22 > 0){
let data213 = data212[0];
const _errs502 = errors;
if(!(((typeof data213 == "number") && (!(data213 % 1) && !isNaN(data213))) && (isFinite(data213)))){
const err413 = {};
if(vErrors === null){
vErrors = [err413];
}
else {
vErrors.push(err413);
}
errors++;
}
if(errors === _errs502){
if((typeof data213 == "number") && (isFinite(data213))){
if(data213 > 9007199254740991 || isNaN(data213)){
const err414 = {};
if(vErrors === null){
vErrors = [err414];
}
else {
vErrors.push(err414);
}
errors++;
}
else {
if(data213 < 0 || isNaN(data213)){
const err415 = {};
if(vErrors === null){
vErrors = [err415];
}
else {
vErrors.push(err415);
}
errors++;
}
}
}
}
var valid79 = _errs502 === errors;
}
if(valid79){
if(len22 > 1){
let data214 = data212[1];
const _errs504 = errors;
if(!(((typeof data214 == "number") && (!(data214 % 1) && !isNaN(data214))) && (isFinite(data214)))){
const err416 = {};
if(vErrors === null){
vErrors = [err416];
}
else {
vErrors.push(err416);
}
errors++;
}
if(errors === _errs504){
if((typeof data214 == "number") && (isFinite(data214))){
if(data214 > 9007199254740991 || isNaN(data214)){
const err417 = {};
if(vErrors === null){
vErrors = [err417];
}
else {
vErrors.push(err417);
}
errors++;
}
else {
if(data214 < 0 || isNaN(data214)){
const err418 = {};
if(vErrors === null){
vErrors = [err418];
}
else {
vErrors.push(err418);
}
errors++;
}
}
}
}
var valid79 = _errs504 === errors;
}
}
}
}
}
}
else {
const err419 = {};
if(vErrors === null){
vErrors = [err419];
}
else {
vErrors.push(err419);
}
errors++;
}
}
var valid76 = _errs500 === errors;
}
else {
var valid76 = true;
}
}
}
}
}
else {
const err420 = {};
if(vErrors === null){
vErrors = [err420];
}
else {
vErrors.push(err420);
}
errors++;
}
}
var valid75 = _errs486 === errors;
if(!valid75){
break;
}
}
}
else {
const err421 = {};
if(vErrors === null){
vErrors = [err421];
}
else {
vErrors.push(err421);
}
errors++;
}
}
var valid74 = _errs484 === errors;
}
else {
var valid74 = true;
}
if(valid74){
if(data.folders !== undefined){
let data215 = data.folders;
const _errs506 = errors;
if(errors === _errs506){
if(Array.isArray(data215)){
var valid80 = true;
const len23 = data215.length;
for(let i17=0; i17<len23; i17++){
const _errs508 = errors;
if(typeof data215[i17] !== "string"){
const err422 = {};
if(vErrors === null){
vErrors = [err422];
}
else {
vErrors.push(err422);
}
errors++;
}
var valid80 = _errs508 === errors;
if(!valid80){
break;
}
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
var valid74 = _errs506 === errors;
}
else {
var valid74 = true;
}
if(valid74){
if(data.flagged !== undefined){
let data217 = data.flagged;
const _errs510 = errors;
if(errors === _errs510){
if(Array.isArray(data217)){
var valid81 = true;
const len24 = data217.length;
for(let i18=0; i18<len24; i18++){
let data218 = data217[i18];
const _errs512 = errors;
if(errors === _errs512){
if(data218 && typeof data218 == "object" && !Array.isArray(data218)){
let missing43;
if(((data218.spot === undefined) && (missing43 = "spot")) || ((data218.reason === undefined) && (missing43 = "reason"))){
const err424 = {};
if(vErrors === null){
vErrors = [err424];
}
else {
vErrors.push(err424);
}
errors++;
}
else {
if(data218.spot !== undefined){
const _errs514 = errors;
if(typeof data218.spot !== "string"){
const err425 = {};
if(vErrors === null){
vErrors = [err425];
}
else {
vErrors.push(err425);
}
errors++;
}
var valid82 = _errs514 === errors;
}
else {
var valid82 = true;
}
if(valid82){
if(data218.reason !== undefined){
const _errs516 = errors;
if(typeof data218.reason !== "string"){
const err426 = {};
if(vErrors === null){
vErrors = [err426];
}
else {
vErrors.push(err426);
}
errors++;
}
var valid82 = _errs516 === errors;
}
else {
var valid82 = true;
}
}
}
}
else {
const err427 = {};
if(vErrors === null){
vErrors = [err427];
}
else {
vErrors.push(err427);
}
errors++;
}
}
var valid81 = _errs512 === errors;
if(!valid81){
break;
}
}
}
else {
const err428 = {};
if(vErrors === null){
vErrors = [err428];
}
else {
vErrors.push(err428);
}
errors++;
}
}
var valid74 = _errs510 === errors;
}
else {
var valid74 = true;
}
if(valid74){
if(data.violations !== undefined){
let data221 = data.violations;
const _errs518 = errors;
if(errors === _errs518){
if(Array.isArray(data221)){
var valid83 = true;
const len25 = data221.length;
for(let i19=0; i19<len25; i19++){
let data222 = data221[i19];
const _errs520 = errors;
if(errors === _errs520){
if(data222 && typeof data222 == "object" && !Array.isArray(data222)){
let missing44;
if((((data222.file === undefined) && (missing44 = "file")) || ((data222.line === undefined) && (missing44 = "line"))) || ((data222.rule === undefined) && (missing44 = "rule"))){
const err429 = {};
if(vErrors === null){
vErrors = [err429];
}
else {
vErrors.push(err429);
}
errors++;
}
else {
if(data222.file !== undefined){
const _errs522 = errors;
if(typeof data222.file !== "string"){
const err430 = {};
if(vErrors === null){
vErrors = [err430];
}
else {
vErrors.push(err430);
}
errors++;
}
var valid84 = _errs522 === errors;
}
else {
var valid84 = true;
}
if(valid84){
if(data222.line !== undefined){
let data224 = data222.line;
const _errs524 = errors;
if(!(((typeof data224 == "number") && (!(data224 % 1) && !isNaN(data224))) && (isFinite(data224)))){
const err431 = {};
if(vErrors === null){
vErrors = [err431];
}
else {
vErrors.push(err431);
}
errors++;
}
if(errors === _errs524){
if((typeof data224 == "number") && (isFinite(data224))){
if(data224 > 9007199254740991 || isNaN(data224)){
const err432 = {};
if(vErrors === null){
vErrors = [err432];
}
else {
vErrors.push(err432);
}
errors++;
}
else {
if(data224 < 0 || isNaN(data224)){
const err433 = {};
if(vErrors === null){
vErrors = [err433];
}
else {
vErrors.push(err433);
}
errors++;
}
}
}
}
var valid84 = _errs524 === errors;
}
else {
var valid84 = true;
}
if(valid84){
if(data222.rule !== undefined){
const _errs526 = errors;
if(typeof data222.rule !== "string"){
const err434 = {};
if(vErrors === null){
vErrors = [err434];
}
else {
vErrors.push(err434);
}
errors++;
}
var valid84 = _errs526 === errors;
}
else {
var valid84 = true;
}
}
}
}
}
else {
const err435 = {};
if(vErrors === null){
vErrors = [err435];
}
else {
vErrors.push(err435);
}
errors++;
}
}
var valid83 = _errs520 === errors;
if(!valid83){
break;
}
}
}
else {
const err436 = {};
if(vErrors === null){
vErrors = [err436];
}
else {
vErrors.push(err436);
}
errors++;
}
}
var valid74 = _errs518 === errors;
}
else {
var valid74 = true;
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
const err437 = {};
if(vErrors === null){
vErrors = [err437];
}
else {
vErrors.push(err437);
}
errors++;
}
}
var _valid0 = _errs474 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 11];
}
else {
if(_valid0){
valid0 = true;
passing0 = 11;
}
const _errs528 = errors;
if(errors === _errs528){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing45;
if((((data.v === undefined) && (missing45 = "v")) || ((data.at === undefined) && (missing45 = "at"))) || ((data.type === undefined) && (missing45 = "type"))){
const err438 = {};
if(vErrors === null){
vErrors = [err438];
}
else {
vErrors.push(err438);
}
errors++;
}
else {
if(data.v !== undefined){
let data226 = data.v;
const _errs530 = errors;
if(!((typeof data226 == "number") && (isFinite(data226)))){
const err439 = {};
if(vErrors === null){
vErrors = [err439];
}
else {
vErrors.push(err439);
}
errors++;
}
if(1 !== data226){
const err440 = {};
if(vErrors === null){
vErrors = [err440];
}
else {
vErrors.push(err440);
}
errors++;
}
var valid85 = _errs530 === errors;
}
else {
var valid85 = true;
}
if(valid85){
if(data.at !== undefined){
let data227 = data.at;
const _errs532 = errors;
if(!((typeof data227 == "number") && (isFinite(data227)))){
const err441 = {};
if(vErrors === null){
vErrors = [err441];
}
else {
vErrors.push(err441);
}
errors++;
}
var valid85 = _errs532 === errors;
}
else {
var valid85 = true;
}
if(valid85){
if(data.type !== undefined){
let data228 = data.type;
const _errs534 = errors;
if(typeof data228 !== "string"){
const err442 = {};
if(vErrors === null){
vErrors = [err442];
}
else {
vErrors.push(err442);
}
errors++;
}
if("applied" !== data228){
const err443 = {};
if(vErrors === null){
vErrors = [err443];
}
else {
vErrors.push(err443);
}
errors++;
}
var valid85 = _errs534 === errors;
}
else {
var valid85 = true;
}
}
}
}
}
else {
const err444 = {};
if(vErrors === null){
vErrors = [err444];
}
else {
vErrors.push(err444);
}
errors++;
}
}
var _valid0 = _errs528 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 12];
}
else {
if(_valid0){
valid0 = true;
passing0 = 12;
}
const _errs536 = errors;
if(errors === _errs536){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing46;
if(((((data.v === undefined) && (missing46 = "v")) || ((data.at === undefined) && (missing46 = "at"))) || ((data.type === undefined) && (missing46 = "type"))) || ((data.afterword === undefined) && (missing46 = "afterword"))){
const err445 = {};
if(vErrors === null){
vErrors = [err445];
}
else {
vErrors.push(err445);
}
errors++;
}
else {
if(data.v !== undefined){
let data229 = data.v;
const _errs538 = errors;
if(!((typeof data229 == "number") && (isFinite(data229)))){
const err446 = {};
if(vErrors === null){
vErrors = [err446];
}
else {
vErrors.push(err446);
}
errors++;
}
if(1 !== data229){
const err447 = {};
if(vErrors === null){
vErrors = [err447];
}
else {
vErrors.push(err447);
}
errors++;
}
var valid86 = _errs538 === errors;
}
else {
var valid86 = true;
}
if(valid86){
if(data.at !== undefined){
let data230 = data.at;
const _errs540 = errors;
if(!((typeof data230 == "number") && (isFinite(data230)))){
const err448 = {};
if(vErrors === null){
vErrors = [err448];
}
else {
vErrors.push(err448);
}
errors++;
}
var valid86 = _errs540 === errors;
}
else {
var valid86 = true;
}
if(valid86){
if(data.type !== undefined){
let data231 = data.type;
const _errs542 = errors;
if(typeof data231 !== "string"){
const err449 = {};
if(vErrors === null){
vErrors = [err449];
}
else {
vErrors.push(err449);
}
errors++;
}
if("rescanned" !== data231){
const err450 = {};
if(vErrors === null){
vErrors = [err450];
}
else {
vErrors.push(err450);
}
errors++;
}
var valid86 = _errs542 === errors;
}
else {
var valid86 = true;
}
if(valid86){
if(data.afterword !== undefined){
let data232 = data.afterword;
const _errs544 = errors;
if(errors === _errs544){
if(data232 && typeof data232 == "object" && !Array.isArray(data232)){
let missing47;
if((data232.uncovered === undefined) && (missing47 = "uncovered")){
const err451 = {};
if(vErrors === null){
vErrors = [err451];
}
else {
vErrors.push(err451);
}
errors++;
}
else {
if(data232.stillMatching !== undefined){
let data233 = data232.stillMatching;
const _errs546 = errors;
if(errors === _errs546){
if(data233 && typeof data233 == "object" && !Array.isArray(data233)){
let missing48;
if(((data233.count === undefined) && (missing48 = "count")) || ((data233.first === undefined) && (missing48 = "first"))){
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
if(data233.count !== undefined){
let data234 = data233.count;
const _errs548 = errors;
if(!(((typeof data234 == "number") && (!(data234 % 1) && !isNaN(data234))) && (isFinite(data234)))){
const err453 = {};
if(vErrors === null){
vErrors = [err453];
}
else {
vErrors.push(err453);
}
errors++;
}
if(errors === _errs548){
if((typeof data234 == "number") && (isFinite(data234))){
if(data234 > 9007199254740991 || isNaN(data234)){
const err454 = {};
if(vErrors === null){
vErrors = [err454];
}
else {
vErrors.push(err454);
}
errors++;
}
else {
if(data234 < 0 || isNaN(data234)){
const err455 = {};
if(vErrors === null){
vErrors = [err455];
}
else {
vErrors.push(err455);
}
errors++;
}
}
}
}
var valid88 = _errs548 === errors;
}
else {
var valid88 = true;
}
if(valid88){
if(data233.first !== undefined){
let data235 = data233.first;
const _errs550 = errors;
if(errors === _errs550){
if(Array.isArray(data235)){
var valid89 = true;
const len26 = data235.length;
for(let i20=0; i20<len26; i20++){
let data236 = data235[i20];
const _errs552 = errors;
if(errors === _errs552){
if(data236 && typeof data236 == "object" && !Array.isArray(data236)){
let missing49;
if(((data236.file === undefined) && (missing49 = "file")) || ((data236.line === undefined) && (missing49 = "line"))){
const err456 = {};
if(vErrors === null){
vErrors = [err456];
}
else {
vErrors.push(err456);
}
errors++;
}
else {
if(data236.file !== undefined){
const _errs554 = errors;
if(typeof data236.file !== "string"){
const err457 = {};
if(vErrors === null){
vErrors = [err457];
}
else {
vErrors.push(err457);
}
errors++;
}
var valid90 = _errs554 === errors;
}
else {
var valid90 = true;
}
if(valid90){
if(data236.line !== undefined){
let data238 = data236.line;
const _errs556 = errors;
if(!(((typeof data238 == "number") && (!(data238 % 1) && !isNaN(data238))) && (isFinite(data238)))){
const err458 = {};
if(vErrors === null){
vErrors = [err458];
}
else {
vErrors.push(err458);
}
errors++;
}
if(errors === _errs556){
if((typeof data238 == "number") && (isFinite(data238))){
if(data238 > 9007199254740991 || isNaN(data238)){
const err459 = {};
if(vErrors === null){
vErrors = [err459];
}
else {
vErrors.push(err459);
}
errors++;
}
else {
if(data238 < 0 || isNaN(data238)){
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
}
}
var valid90 = _errs556 === errors;
}
else {
var valid90 = true;
}
}
}
}
else {
const err461 = {};
if(vErrors === null){
vErrors = [err461];
}
else {
vErrors.push(err461);
}
errors++;
}
}
var valid89 = _errs552 === errors;
if(!valid89){
break;
}
}
}
else {
const err462 = {};
if(vErrors === null){
vErrors = [err462];
}
else {
vErrors.push(err462);
}
errors++;
}
}
var valid88 = _errs550 === errors;
}
else {
var valid88 = true;
}
}
}
}
else {
const err463 = {};
if(vErrors === null){
vErrors = [err463];
}
else {
vErrors.push(err463);
}
errors++;
}
}
var valid87 = _errs546 === errors;
}
else {
var valid87 = true;
}
if(valid87){
if(data232.uncovered !== undefined){
let data239 = data232.uncovered;
const _errs558 = errors;
if(errors === _errs558){
if(data239 && typeof data239 == "object" && !Array.isArray(data239)){
let missing50;
if(((data239.basis === undefined) && (missing50 = "basis")) || ((data239.files === undefined) && (missing50 = "files"))){
const err464 = {};
if(vErrors === null){
vErrors = [err464];
}
else {
vErrors.push(err464);
}
errors++;
}
else {
if(data239.basis !== undefined){
let data240 = data239.basis;
const _errs560 = errors;
if(typeof data240 !== "string"){
const err465 = {};
if(vErrors === null){
vErrors = [err465];
}
else {
vErrors.push(err465);
}
errors++;
}
if(!((data240 === "lcov") || (data240 === "guess"))){
const err466 = {};
if(vErrors === null){
vErrors = [err466];
}
else {
vErrors.push(err466);
}
errors++;
}
var valid91 = _errs560 === errors;
}
else {
var valid91 = true;
}
if(valid91){
if(data239.files !== undefined){
let data241 = data239.files;
const _errs562 = errors;
if(errors === _errs562){
if(Array.isArray(data241)){
var valid92 = true;
const len27 = data241.length;
for(let i21=0; i21<len27; i21++){
const _errs564 = errors;
if(typeof data241[i21] !== "string"){
const err467 = {};
if(vErrors === null){
vErrors = [err467];
}
else {
vErrors.push(err467);
}
errors++;
}
var valid92 = _errs564 === errors;
if(!valid92){
break;
}
}
}
else {
const err468 = {};
if(vErrors === null){
vErrors = [err468];
}
else {
vErrors.push(err468);
}
errors++;
}
}
var valid91 = _errs562 === errors;
}
else {
var valid91 = true;
}
if(valid91){
if(data239.note !== undefined){
const _errs566 = errors;
if(typeof data239.note !== "string"){
const err469 = {};
if(vErrors === null){
vErrors = [err469];
}
else {
vErrors.push(err469);
}
errors++;
}
var valid91 = _errs566 === errors;
}
else {
var valid91 = true;
}
}
}
}
}
else {
const err470 = {};
if(vErrors === null){
vErrors = [err470];
}
else {
vErrors.push(err470);
}
errors++;
}
}
var valid87 = _errs558 === errors;
}
else {
var valid87 = true;
}
}
}
}
else {
const err471 = {};
if(vErrors === null){
vErrors = [err471];
}
else {
vErrors.push(err471);
}
errors++;
}
}
var valid86 = _errs544 === errors;
}
else {
var valid86 = true;
}
}
}
}
}
}
else {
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
var _valid0 = _errs536 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 13];
}
else {
if(_valid0){
valid0 = true;
passing0 = 13;
}
const _errs568 = errors;
if(errors === _errs568){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing51;
if(((((data.v === undefined) && (missing51 = "v")) || ((data.at === undefined) && (missing51 = "at"))) || ((data.type === undefined) && (missing51 = "type"))) || ((data.cause === undefined) && (missing51 = "cause"))){
const err473 = {};
if(vErrors === null){
vErrors = [err473];
}
else {
vErrors.push(err473);
}
errors++;
}
else {
if(data.v !== undefined){
let data244 = data.v;
const _errs570 = errors;
if(!((typeof data244 == "number") && (isFinite(data244)))){
const err474 = {};
if(vErrors === null){
vErrors = [err474];
}
else {
vErrors.push(err474);
}
errors++;
}
if(1 !== data244){
const err475 = {};
if(vErrors === null){
vErrors = [err475];
}
else {
vErrors.push(err475);
}
errors++;
}
var valid93 = _errs570 === errors;
}
else {
var valid93 = true;
}
if(valid93){
if(data.at !== undefined){
let data245 = data.at;
const _errs572 = errors;
if(!((typeof data245 == "number") && (isFinite(data245)))){
const err476 = {};
if(vErrors === null){
vErrors = [err476];
}
else {
vErrors.push(err476);
}
errors++;
}
var valid93 = _errs572 === errors;
}
else {
var valid93 = true;
}
if(valid93){
if(data.type !== undefined){
let data246 = data.type;
const _errs574 = errors;
if(typeof data246 !== "string"){
const err477 = {};
if(vErrors === null){
vErrors = [err477];
}
else {
vErrors.push(err477);
}
errors++;
}
if("undoing" !== data246){
const err478 = {};
if(vErrors === null){
vErrors = [err478];
}
else {
vErrors.push(err478);
}
errors++;
}
var valid93 = _errs574 === errors;
}
else {
var valid93 = true;
}
if(valid93){
if(data.cause !== undefined){
let data247 = data.cause;
const _errs576 = errors;
if(typeof data247 !== "string"){
const err479 = {};
if(vErrors === null){
vErrors = [err479];
}
else {
vErrors.push(err479);
}
errors++;
}
if(!((((((data247 === "gate") || (data247 === "write-failed")) || (data247 === "all-or-nothing")) || (data247 === "interrupted")) || (data247 === "killed")) || (data247 === "requested"))){
const err480 = {};
if(vErrors === null){
vErrors = [err480];
}
else {
vErrors.push(err480);
}
errors++;
}
var valid93 = _errs576 === errors;
}
else {
var valid93 = true;
}
if(valid93){
if(data.detail !== undefined){
const _errs578 = errors;
if(typeof data.detail !== "string"){
const err481 = {};
if(vErrors === null){
vErrors = [err481];
}
else {
vErrors.push(err481);
}
errors++;
}
var valid93 = _errs578 === errors;
}
else {
var valid93 = true;
}
}
}
}
}
}
}
else {
const err482 = {};
if(vErrors === null){
vErrors = [err482];
}
else {
vErrors.push(err482);
}
errors++;
}
}
var _valid0 = _errs568 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 14];
}
else {
if(_valid0){
valid0 = true;
passing0 = 14;
}
const _errs580 = errors;
if(errors === _errs580){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing52;
if(((((data.v === undefined) && (missing52 = "v")) || ((data.at === undefined) && (missing52 = "at"))) || ((data.type === undefined) && (missing52 = "type"))) || ((data.kept === undefined) && (missing52 = "kept"))){
const err483 = {};
if(vErrors === null){
vErrors = [err483];
}
else {
vErrors.push(err483);
}
errors++;
}
else {
if(data.v !== undefined){
let data249 = data.v;
const _errs582 = errors;
if(!((typeof data249 == "number") && (isFinite(data249)))){
const err484 = {};
if(vErrors === null){
vErrors = [err484];
}
else {
vErrors.push(err484);
}
errors++;
}
if(1 !== data249){
const err485 = {};
if(vErrors === null){
vErrors = [err485];
}
else {
vErrors.push(err485);
}
errors++;
}
var valid94 = _errs582 === errors;
}
else {
var valid94 = true;
}
if(valid94){
if(data.at !== undefined){
let data250 = data.at;
const _errs584 = errors;
if(!((typeof data250 == "number") && (isFinite(data250)))){
const err486 = {};
if(vErrors === null){
vErrors = [err486];
}
else {
vErrors.push(err486);
}
errors++;
}
var valid94 = _errs584 === errors;
}
else {
var valid94 = true;
}
if(valid94){
if(data.type !== undefined){
let data251 = data.type;
const _errs586 = errors;
if(typeof data251 !== "string"){
const err487 = {};
if(vErrors === null){
vErrors = [err487];
}
else {
vErrors.push(err487);
}
errors++;
}
if("undone" !== data251){
const err488 = {};
if(vErrors === null){
vErrors = [err488];
}
else {
vErrors.push(err488);
}
errors++;
}
var valid94 = _errs586 === errors;
}
else {
var valid94 = true;
}
if(valid94){
if(data.kept !== undefined){
let data252 = data.kept;
const _errs588 = errors;
if(errors === _errs588){
if(Array.isArray(data252)){
var valid95 = true;
const len28 = data252.length;
for(let i22=0; i22<len28; i22++){
let data253 = data252[i22];
const _errs590 = errors;
if(errors === _errs590){
if(data253 && typeof data253 == "object" && !Array.isArray(data253)){
let missing53;
if(((data253.file === undefined) && (missing53 = "file")) || ((data253.reason === undefined) && (missing53 = "reason"))){
const err489 = {};
if(vErrors === null){
vErrors = [err489];
}
else {
vErrors.push(err489);
}
errors++;
}
else {
if(data253.file !== undefined){
const _errs592 = errors;
if(typeof data253.file !== "string"){
const err490 = {};
if(vErrors === null){
vErrors = [err490];
}
else {
vErrors.push(err490);
}
errors++;
}
var valid96 = _errs592 === errors;
}
else {
var valid96 = true;
}
if(valid96){
if(data253.reason !== undefined){
const _errs594 = errors;
if(typeof data253.reason !== "string"){
const err491 = {};
if(vErrors === null){
vErrors = [err491];
}
else {
vErrors.push(err491);
}
errors++;
}
var valid96 = _errs594 === errors;
}
else {
var valid96 = true;
}
}
}
}
else {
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
var valid95 = _errs590 === errors;
if(!valid95){
break;
}
}
}
else {
const err493 = {};
if(vErrors === null){
vErrors = [err493];
}
else {
vErrors.push(err493);
}
errors++;
}
}
var valid94 = _errs588 === errors;
}
else {
var valid94 = true;
}
}
}
}
}
}
else {
const err494 = {};
if(vErrors === null){
vErrors = [err494];
}
else {
vErrors.push(err494);
}
errors++;
}
}
var _valid0 = _errs580 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 15];
}
else {
if(_valid0){
valid0 = true;
passing0 = 15;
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
const err495 = {};
if(vErrors === null){
vErrors = [err495];
}
else {
vErrors.push(err495);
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
