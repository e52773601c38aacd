// Generated from zod by `npm run generate`. Do not edit.
// @ts-nocheck

export const isJob: (value: unknown) => boolean = validate10;
const schema11 = {"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"$schema":{"type":"string"},"task":{"type":"string","minLength":1,"description":"What to do at each spot."},"find":{"description":"Makes one spot of the lines of each match.","type":"object","properties":{"text":{"description":"Literal text within one line.","type":"string","minLength":1},"regex":{"description":"A JavaScript regular expression, tried on each line.","type":"string","minLength":1},"multiline":{"description":"Try regex on whole files. Implied by a \\n in it.","type":"boolean"},"pattern":{"description":"Code with $NAME and $$$NAMES in it, matched by syntax tree with ast-grep.","type":"string","minLength":1},"word":{"description":"Match whole words only.","type":"boolean"},"globs":{"description":"Search only these paths. A leading ! leaves paths out.","type":"array","items":{"type":"string","minLength":1}}},"additionalProperties":false},"replace":{"description":"Replace each match of find with this, without any worker.","type":"string"},"eachFile":{"description":"Globs. Each file is one spot; with find, each file that matches.","type":"array","items":{"type":"string","minLength":1}},"spotsFrom":{"description":"The file with a compiler's or linter's report. Each message becomes a spot's note.","anyOf":[{"type":"string","minLength":1},{"type":"object","properties":{"file":{"type":"string","minLength":1},"text":{"description":"In place of file.","type":"string"},"folder":{"description":"Where its paths start, if not at the root.","type":"string","minLength":1},"globs":{"description":"Take only the places in these paths.","type":"array","items":{"type":"string","minLength":1}}},"additionalProperties":false}]},"spots":{"type":"array","items":{"type":"object","properties":{"id":{"anyOf":[{"type":"string","pattern":"^[^\\s:,|*`]{1,200}$"},{"type":"integer","minimum":0,"maximum":9007199254740991}]},"file":{"type":"string","minLength":1,"description":"From the project's root. Without lines it may be a new file. A glob is expanded."},"startLine":{"type":"integer","minimum":1,"maximum":9007199254740991},"endLine":{"type":"integer","minimum":1,"maximum":9007199254740991},"note":{"description":"For this spot's worker.","type":"string"},"after":{"description":"Spots that must be done first.","type":"array","items":{"anyOf":[{"type":"string","pattern":"^[^\\s:,|*`]{1,200}$"},{"type":"integer","minimum":0,"maximum":9007199254740991}]}},"context":{"description":"Files for this spot's worker to read.","type":"array","items":{"type":"string","minLength":1}},"moveTo":{"description":"The file's new path.","type":"string","minLength":1},"delete":{"description":"Delete the file, without any worker.","type":"boolean"}},"required":["file"],"additionalProperties":false}},"reach":{"description":"How many lines either side of a spot may be edited. Default 3.","anyOf":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"string","const":"file"}]},"digest":{"description":"What every worker needs to know.","type":"string"},"context":{"description":"Files for every worker to read. With {dir}, {name} or {ext}, one for each file with a spot.","type":"array","items":{"type":"string","minLength":1}},"conventions":{"description":"Show workers the project's AGENTS.md or CLAUDE.md. Default true.","type":"boolean"},"moveTo":{"description":"A new path for each file with a spot, such as {dir}/{name}.ts.","type":"string","minLength":1},"moveOnly":{"description":"Move and delete, without any worker or edit.","type":"boolean"},"invariants":{"description":"Rules for each edited spot's new text.","type":"array","items":{"type":"object","properties":{"rule":{"type":"string","minLength":1},"mustMatch":{"type":"string","minLength":1},"mustNotMatch":{"type":"string","minLength":1}},"required":["rule"],"additionalProperties":false}},"gate":{"description":"A command that must exit 0 after the edits, or they are rolled back.","type":"string","minLength":1},"check":{"description":"A quick command for each edited {file}, or for all {files}, before the gate.","type":"string","minLength":1},"format":{"description":"A formatter, run before check and gate. Its changes roll back too.","type":"string","minLength":1},"lcov":{"description":"A coverage file, read after the gate to name untested edits.","type":"string","minLength":1},"shape":{"type":"string","enum":["flat","chain","invariant","holistic","solo"]},"allowShrink":{"description":"Accept a rewrite that drops much of a file.","type":"boolean"},"allOrNothing":{"description":"Apply nothing unless every spot is edited or skipped.","type":"boolean"}},"required":["task"],"additionalProperties":false,"title":"CoalFace job"};
const func2 = Object.prototype.hasOwnProperty;
const pattern0 = new RegExp("^[^\\s:,|*`]{1,200}$", "u");

function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.task === undefined) && (missing0 = "task")){
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!(func2.call(schema11.properties, key0))){
return false;
break;
}
}
if(_errs1 === errors){
if(data.$schema !== undefined){
const _errs2 = errors;
if(typeof data.$schema !== "string"){
return false;
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.task !== undefined){
let data1 = data.task;
const _errs4 = errors;
if(errors === _errs4){
if(typeof data1 === "string"){
if(data1.length < 1){
return false;
}
}
else {
return false;
}
}
var valid0 = _errs4 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.find !== undefined){
let data2 = data.find;
const _errs6 = errors;
if(errors === _errs6){
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
const _errs8 = errors;
for(const key1 in data2){
if(!((((((key1 === "text") || (key1 === "regex")) || (key1 === "multiline")) || (key1 === "pattern")) || (key1 === "word")) || (key1 === "globs"))){
return false;
break;
}
}
if(_errs8 === errors){
if(data2.text !== undefined){
let data3 = data2.text;
const _errs9 = errors;
if(errors === _errs9){
if(typeof data3 === "string"){
if(data3.length < 1){
return false;
}
}
else {
return false;
}
}
var valid1 = _errs9 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data2.regex !== undefined){
let data4 = data2.regex;
const _errs11 = errors;
if(errors === _errs11){
if(typeof data4 === "string"){
if(data4.length < 1){
return false;
}
}
else {
return false;
}
}
var valid1 = _errs11 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data2.multiline !== undefined){
const _errs13 = errors;
if(typeof data2.multiline !== "boolean"){
return false;
}
var valid1 = _errs13 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data2.pattern !== undefined){
let data6 = data2.pattern;
const _errs15 = errors;
if(errors === _errs15){
if(typeof data6 === "string"){
if(data6.length < 1){
return false;
}
}
else {
return false;
}
}
var valid1 = _errs15 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data2.word !== undefined){
const _errs17 = errors;
if(typeof data2.word !== "boolean"){
return false;
}
var valid1 = _errs17 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data2.globs !== undefined){
let data8 = data2.globs;
const _errs19 = errors;
if(errors === _errs19){
if(Array.isArray(data8)){
var valid2 = true;
const len0 = data8.length;
for(let i0=0; i0<len0; i0++){
let data9 = data8[i0];
const _errs21 = errors;
if(errors === _errs21){
if(typeof data9 === "string"){
if(data9.length < 1){
return false;
}
}
else {
return false;
}
}
var valid2 = _errs21 === errors;
if(!valid2){
break;
}
}
}
else {
return false;
}
}
var valid1 = _errs19 === errors;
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
}
else {
return false;
}
}
var valid0 = _errs6 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.replace !== undefined){
const _errs23 = errors;
if(typeof data.replace !== "string"){
return false;
}
var valid0 = _errs23 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.eachFile !== undefined){
let data11 = data.eachFile;
const _errs25 = errors;
if(errors === _errs25){
if(Array.isArray(data11)){
var valid3 = true;
const len1 = data11.length;
for(let i1=0; i1<len1; i1++){
let data12 = data11[i1];
const _errs27 = errors;
if(errors === _errs27){
if(typeof data12 === "string"){
if(data12.length < 1){
return false;
}
}
else {
return false;
}
}
var valid3 = _errs27 === errors;
if(!valid3){
break;
}
}
}
else {
return false;
}
}
var valid0 = _errs25 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.spotsFrom !== undefined){
let data13 = data.spotsFrom;
const _errs29 = errors;
const _errs30 = errors;
let valid4 = false;
const _errs31 = errors;
if(errors === _errs31){
if(typeof data13 === "string"){
if(data13.length < 1){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
else {
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
var _valid0 = _errs31 === errors;
valid4 = valid4 || _valid0;
if(!valid4){
const _errs33 = errors;
if(errors === _errs33){
if(data13 && typeof data13 == "object" && !Array.isArray(data13)){
const _errs35 = errors;
for(const key2 in data13){
if(!((((key2 === "file") || (key2 === "text")) || (key2 === "folder")) || (key2 === "globs"))){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
break;
}
}
if(_errs35 === errors){
if(data13.file !== undefined){
let data14 = data13.file;
const _errs36 = errors;
if(errors === _errs36){
if(typeof data14 === "string"){
if(data14.length < 1){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
var valid5 = _errs36 === errors;
}
else {
var valid5 = true;
}
if(valid5){
if(data13.text !== undefined){
const _errs38 = errors;
if(typeof data13.text !== "string"){
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
var valid5 = _errs38 === errors;
}
else {
var valid5 = true;
}
if(valid5){
if(data13.folder !== undefined){
let data16 = data13.folder;
const _errs40 = errors;
if(errors === _errs40){
if(typeof data16 === "string"){
if(data16.length < 1){
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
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
var valid5 = _errs40 === errors;
}
else {
var valid5 = true;
}
if(valid5){
if(data13.globs !== undefined){
let data17 = data13.globs;
const _errs42 = errors;
if(errors === _errs42){
if(Array.isArray(data17)){
var valid6 = true;
const len2 = data17.length;
for(let i2=0; i2<len2; i2++){
let data18 = data17[i2];
const _errs44 = errors;
if(errors === _errs44){
if(typeof data18 === "string"){
if(data18.length < 1){
const err8 = {};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
else {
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
var valid6 = _errs44 === errors;
if(!valid6){
break;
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
var valid5 = _errs42 === errors;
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
const err11 = {};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
var _valid0 = _errs33 === errors;
valid4 = valid4 || _valid0;
}
if(!valid4){
const err12 = {};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
validate10.errors = vErrors;
return false;
}
else {
errors = _errs30;
if(vErrors !== null){
if(_errs30){
vErrors.length = _errs30;
}
else {
vErrors = null;
}
}
}
var valid0 = _errs29 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.spots !== undefined){
let data19 = data.spots;
const _errs46 = errors;
if(errors === _errs46){
if(Array.isArray(data19)){
var valid7 = true;
const len3 = data19.length;
for(let i3=0; i3<len3; i3++){
let data20 = data19[i3];
const _errs48 = errors;
if(errors === _errs48){
if(data20 && typeof data20 == "object" && !Array.isArray(data20)){
let missing1;
if((data20.file === undefined) && (missing1 = "file")){
return false;
}
else {
const _errs50 = errors;
for(const key3 in data20){
if(!(func2.call(schema11.properties.spots.items.properties, key3))){
return false;
break;
}
}
if(_errs50 === errors){
if(data20.id !== undefined){
let data21 = data20.id;
const _errs51 = errors;
const _errs52 = errors;
let valid9 = false;
const _errs53 = errors;
if(errors === _errs53){
if(typeof data21 === "string"){
if(!pattern0.test(data21)){
const err13 = {};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
else {
const err14 = {};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
var _valid1 = _errs53 === errors;
valid9 = valid9 || _valid1;
if(!valid9){
const _errs55 = errors;
if(!(((typeof data21 == "number") && (!(data21 % 1) && !isNaN(data21))) && (isFinite(data21)))){
const err15 = {};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if(errors === _errs55){
if((typeof data21 == "number") && (isFinite(data21))){
if(data21 > 9007199254740991 || isNaN(data21)){
const err16 = {};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
else {
if(data21 < 0 || isNaN(data21)){
const err17 = {};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
}
}
var _valid1 = _errs55 === errors;
valid9 = valid9 || _valid1;
}
if(!valid9){
const err18 = {};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
validate10.errors = vErrors;
return false;
}
else {
errors = _errs52;
if(vErrors !== null){
if(_errs52){
vErrors.length = _errs52;
}
else {
vErrors = null;
}
}
}
var valid8 = _errs51 === errors;
}
else {
var valid8 = true;
}
if(valid8){
if(data20.file !== undefined){
let data22 = data20.file;
const _errs57 = errors;
if(errors === _errs57){
if(typeof data22 === "string"){
if(data22.length < 1){
return false;
}
}
else {
return false;
}
}
var valid8 = _errs57 === errors;
}
else {
var valid8 = true;
}
if(valid8){
if(data20.startLine !== undefined){
let data23 = data20.startLine;
const _errs59 = errors;
if(!(((typeof data23 == "number") && (!(data23 % 1) && !isNaN(data23))) && (isFinite(data23)))){
return false;
}
if(errors === _errs59){
if((typeof data23 == "number") && (isFinite(data23))){
if(data23 > 9007199254740991 || isNaN(data23)){
return false;
}
else {
if(data23 < 1 || isNaN(data23)){
return false;
}
}
}
}
var valid8 = _errs59 === errors;
}
else {
var valid8 = true;
}
if(valid8){
if(data20.endLine !== undefined){
let data24 = data20.endLine;
const _errs61 = errors;
if(!(((typeof data24 == "number") && (!(data24 % 1) && !isNaN(data24))) && (isFinite(data24)))){
return false;
}
if(errors === _errs61){
if((typeof data24 == "number") && (isFinite(data24))){
if(data24 > 9007199254740991 || isNaN(data24)){
return false;
}
else {
if(data24 < 1 || isNaN(data24)){
return false;
}
}
}
}
var valid8 = _errs61 === errors;
}
else {
var valid8 = true;
}
if(valid8){
if(data20.note !== undefined){
const _errs63 = errors;
if(typeof data20.note !== "string"){
return false;
}
var valid8 = _errs63 === errors;
}
else {
var valid8 = true;
}
if(valid8){
if(data20.after !== undefined){
let data26 = data20.after;
const _errs65 = errors;
if(errors === _errs65){
if(Array.isArray(data26)){
var valid10 = true;
const len4 = data26.length;
for(let i4=0; i4<len4; i4++){
let data27 = data26[i4];
const _errs67 = errors;
const _errs68 = errors;
let valid11 = false;
const _errs69 = errors;
if(errors === _errs69){
if(typeof data27 === "string"){
if(!pattern0.test(data27)){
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
else {
const err20 = {};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
var _valid2 = _errs69 === errors;
valid11 = valid11 || _valid2;
if(!valid11){
const _errs71 = errors;
if(!(((typeof data27 == "number") && (!(data27 % 1) && !isNaN(data27))) && (isFinite(data27)))){
const err21 = {};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
if(errors === _errs71){
if((typeof data27 == "number") && (isFinite(data27))){
if(data27 > 9007199254740991 || isNaN(data27)){
const err22 = {};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
else {
if(data27 < 0 || isNaN(data27)){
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
}
}
var _valid2 = _errs71 === errors;
valid11 = valid11 || _valid2;
}
if(!valid11){
const err24 = {};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
validate10.errors = vErrors;
return false;
}
else {
errors = _errs68;
if(vErrors !== null){
if(_errs68){
vErrors.length = _errs68;
}
else {
vErrors = null;
}
}
}
var valid10 = _errs67 === errors;
if(!valid10){
break;
}
}
}
else {
return false;
}
}
var valid8 = _errs65 === errors;
}
else {
var valid8 = true;
}
if(valid8){
if(data20.context !== undefined){
let data28 = data20.context;
const _errs73 = errors;
if(errors === _errs73){
if(Array.isArray(data28)){
var valid12 = true;
const len5 = data28.length;
for(let i5=0; i5<len5; i5++){
let data29 = data28[i5];
const _errs75 = errors;
if(errors === _errs75){
if(typeof data29 === "string"){
if(data29.length < 1){
return false;
}
}
else {
return false;
}
}
var valid12 = _errs75 === errors;
if(!valid12){
break;
}
}
}
else {
return false;
}
}
var valid8 = _errs73 === errors;
}
else {
var valid8 = true;
}
if(valid8){
if(data20.moveTo !== undefined){
let data30 = data20.moveTo;
const _errs77 = errors;
if(errors === _errs77){
if(typeof data30 === "string"){
if(data30.length < 1){
return false;
}
}
else {
return false;
}
}
var valid8 = _errs77 === errors;
}
else {
var valid8 = true;
}
if(valid8){
if(data20.delete !== undefined){
const _errs79 = errors;
if(typeof data20.delete !== "boolean"){
return false;
}
var valid8 = _errs79 === errors;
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
}
}
}
else {
return false;
}
}
var valid7 = _errs48 === errors;
if(!valid7){
break;
}
}
}
else {
return false;
}
}
var valid0 = _errs46 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.reach !== undefined){
let data32 = data.reach;
const _errs81 = errors;
const _errs82 = errors;
let valid13 = false;
const _errs83 = errors;
if(!(((typeof data32 == "number") && (!(data32 % 1) && !isNaN(data32))) && (isFinite(data32)))){
const err25 = {};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
if(errors === _errs83){
if((typeof data32 == "number") && (isFinite(data32))){
if(data32 > 9007199254740991 || isNaN(data32)){
const err26 = {};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
else {
if(data32 < 0 || isNaN(data32)){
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
}
}
var _valid3 = _errs83 === errors;
valid13 = valid13 || _valid3;
if(!valid13){
const _errs85 = errors;
if(typeof data32 !== "string"){
const err28 = {};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
if("file" !== data32){
const err29 = {};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
var _valid3 = _errs85 === errors;
valid13 = valid13 || _valid3;
}
if(!valid13){
const err30 = {};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
validate10.errors = vErrors;
return false;
}
else {
errors = _errs82;
if(vErrors !== null){
if(_errs82){
vErrors.length = _errs82;
}
else {
vErrors = null;
}
}
}
var valid0 = _errs81 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.digest !== undefined){
const _errs87 = errors;
if(typeof data.digest !== "string"){
return false;
}
var valid0 = _errs87 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.context !== undefined){
let data34 = data.context;
const _errs89 = errors;
if(errors === _errs89){
if(Array.isArray(data34)){
var valid14 = true;
const len6 = data34.length;
for(let i6=0; i6<len6; i6++){
let data35 = data34[i6];
const _errs91 = errors;
if(errors === _errs91){
if(typeof data35 === "string"){
if(data35.length < 1){
return false;
}
}
else {
return false;
}
}
var valid14 = _errs91 === errors;
if(!valid14){
break;
}
}
}
else {
return false;
}
}
var valid0 = _errs89 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.conventions !== undefined){
const _errs93 = errors;
if(typeof data.conventions !== "boolean"){
return false;
}
var valid0 = _errs93 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.moveTo !== undefined){
let data37 = data.moveTo;
const _errs95 = errors;
if(errors === _errs95){
if(typeof data37 === "string"){
if(data37.length < 1){
return false;
}
}
else {
return false;
}
}
var valid0 = _errs95 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.moveOnly !== undefined){
const _errs97 = errors;
if(typeof data.moveOnly !== "boolean"){
return false;
}
var valid0 = _errs97 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.invariants !== undefined){
let data39 = data.invariants;
const _errs99 = errors;
if(errors === _errs99){
if(Array.isArray(data39)){
var valid15 = true;
const len7 = data39.length;
for(let i7=0; i7<len7; i7++){
let data40 = data39[i7];
const _errs101 = errors;
if(errors === _errs101){
if(data40 && typeof data40 == "object" && !Array.isArray(data40)){
let missing2;
if((data40.rule === undefined) && (missing2 = "rule")){
return false;
}
else {
const _errs103 = errors;
for(const key4 in data40){
if(!(((key4 === "rule") || (key4 === "mustMatch")) || (key4 === "mustNotMatch"))){
return false;
break;
}
}
if(_errs103 === errors){
if(data40.rule !== undefined){
let data41 = data40.rule;
const _errs104 = errors;
if(errors === _errs104){
if(typeof data41 === "string"){
if(data41.length < 1){
return false;
}
}
else {
return false;
}
}
var valid16 = _errs104 === errors;
}
else {
var valid16 = true;
}
if(valid16){
if(data40.mustMatch !== undefined){
let data42 = data40.mustMatch;
const _errs106 = errors;
if(errors === _errs106){
if(typeof data42 === "string"){
if(data42.length < 1){
return false;
}
}
else {
return false;
}
}
var valid16 = _errs106 === errors;
}
else {
var valid16 = true;
}
if(valid16){
if(data40.mustNotMatch !== undefined){
let data43 = data40.mustNotMatch;
const _errs108 = errors;
if(errors === _errs108){
if(typeof data43 === "string"){
if(data43.length < 1){
return false;
}
}
else {
return false;
}
}
var valid16 = _errs108 === errors;
}
else {
var valid16 = true;
}
}
}
}
}
}
else {
return false;
}
}
var valid15 = _errs101 === errors;
if(!valid15){
break;
}
}
}
else {
return false;
}
}
var valid0 = _errs99 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.gate !== undefined){
let data44 = data.gate;
const _errs110 = errors;
if(errors === _errs110){
if(typeof data44 === "string"){
if(data44.length < 1){
return false;
}
}
else {
return false;
}
}
var valid0 = _errs110 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.check !== undefined){
let data45 = data.check;
const _errs112 = errors;
if(errors === _errs112){
if(typeof data45 === "string"){
if(data45.length < 1){
return false;
}
}
else {
return false;
}
}
var valid0 = _errs112 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.format !== undefined){
let data46 = data.format;
const _errs114 = errors;
if(errors === _errs114){
if(typeof data46 === "string"){
if(data46.length < 1){
return false;
}
}
else {
return false;
}
}
var valid0 = _errs114 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.lcov !== undefined){
let data47 = data.lcov;
const _errs116 = errors;
if(errors === _errs116){
if(typeof data47 === "string"){
if(data47.length < 1){
return false;
}
}
else {
return false;
}
}
var valid0 = _errs116 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.shape !== undefined){
let data48 = data.shape;
const _errs118 = errors;
if(typeof data48 !== "string"){
return false;
}
if(!(((((data48 === "flat") || (data48 === "chain")) || (data48 === "invariant")) || (data48 === "holistic")) || (data48 === "solo"))){
return false;
}
var valid0 = _errs118 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.allowShrink !== undefined){
const _errs120 = errors;
if(typeof data.allowShrink !== "boolean"){
return false;
}
var valid0 = _errs120 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.allOrNothing !== undefined){
const _errs122 = errors;
if(typeof data.allOrNothing !== "boolean"){
return false;
}
var valid0 = _errs122 === errors;
}
else {
var valid0 = true;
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
return false;
}
}
validate10.errors = vErrors;
return errors === 0;
}
