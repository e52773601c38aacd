// Generated from zod by `npm run generate`. Do not edit.
// @ts-nocheck

export const isJob: (value: unknown) => boolean = validate10;
const schema11 = {"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"$schema":{"type":"string"},"task":{"type":"string","minLength":1,"description":"What to do at each spot."},"find":{"description":"Makes one spot for each matching line.","type":"object","properties":{"text":{"description":"Literal text within one line.","type":"string","minLength":1},"regex":{"description":"A JavaScript regular expression, tried on each line.","type":"string","minLength":1},"word":{"description":"Match whole words only.","type":"boolean"},"globs":{"description":"Search only these paths. A leading ! leaves paths out.","type":"array","items":{"type":"string","minLength":1}}},"additionalProperties":false},"replace":{"description":"Replace each match of find with this, without any worker.","type":"string"},"spots":{"type":"array","items":{"type":"object","properties":{"id":{"anyOf":[{"type":"string","pattern":"^[^\\s:,|*`]{1,200}$"},{"type":"integer","minimum":0,"maximum":9007199254740991}]},"file":{"type":"string","minLength":1,"description":"From the project's root. Without lines it may be a new file."},"startLine":{"type":"integer","minimum":1,"maximum":9007199254740991},"endLine":{"type":"integer","minimum":1,"maximum":9007199254740991},"note":{"description":"For this spot's worker.","type":"string"},"after":{"description":"Spots that must be done first.","type":"array","items":{"anyOf":[{"type":"string","pattern":"^[^\\s:,|*`]{1,200}$"},{"type":"integer","minimum":0,"maximum":9007199254740991}]}}},"required":["file"],"additionalProperties":false}},"reach":{"description":"How many lines either side of a spot may be edited. Default 3.","anyOf":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"string","const":"file"}]},"digest":{"description":"What every worker needs to know.","type":"string"},"invariants":{"description":"Rules for each edited spot's new text.","type":"array","items":{"type":"object","properties":{"rule":{"type":"string","minLength":1},"mustMatch":{"type":"string","minLength":1},"mustNotMatch":{"type":"string","minLength":1}},"required":["rule"],"additionalProperties":false}},"gate":{"description":"A command that must exit 0 after the edits, or they are rolled back.","type":"string","minLength":1},"check":{"description":"A quick command for each edited {file}, or for all {files}, before the gate.","type":"string","minLength":1},"format":{"description":"A formatter, run before check and gate. Its changes roll back too.","type":"string","minLength":1},"lcov":{"description":"A coverage file, read after the gate to name untested edits.","type":"string","minLength":1},"shape":{"type":"string","enum":["flat","chain","invariant","holistic","solo"]},"allowShrink":{"description":"Accept a rewrite that drops much of a file.","type":"boolean"},"allOrNothing":{"description":"Apply nothing unless every spot is edited or skipped.","type":"boolean"}},"required":["task"],"additionalProperties":false,"title":"CoalFace job"};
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
if(!((((key1 === "text") || (key1 === "regex")) || (key1 === "word")) || (key1 === "globs"))){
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
if(data2.word !== undefined){
const _errs13 = errors;
if(typeof data2.word !== "boolean"){
return false;
}
var valid1 = _errs13 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data2.globs !== undefined){
let data6 = data2.globs;
const _errs15 = errors;
if(errors === _errs15){
if(Array.isArray(data6)){
var valid2 = true;
const len0 = data6.length;
for(let i0=0; i0<len0; i0++){
let data7 = data6[i0];
const _errs17 = errors;
if(errors === _errs17){
if(typeof data7 === "string"){
if(data7.length < 1){
return false;
}
}
else {
return false;
}
}
var valid2 = _errs17 === errors;
if(!valid2){
break;
}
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
const _errs19 = errors;
if(typeof data.replace !== "string"){
return false;
}
var valid0 = _errs19 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.spots !== undefined){
let data9 = data.spots;
const _errs21 = errors;
if(errors === _errs21){
if(Array.isArray(data9)){
var valid3 = true;
const len1 = data9.length;
for(let i1=0; i1<len1; i1++){
let data10 = data9[i1];
const _errs23 = errors;
if(errors === _errs23){
if(data10 && typeof data10 == "object" && !Array.isArray(data10)){
let missing1;
if((data10.file === undefined) && (missing1 = "file")){
return false;
}
else {
const _errs25 = errors;
for(const key2 in data10){
if(!((((((key2 === "id") || (key2 === "file")) || (key2 === "startLine")) || (key2 === "endLine")) || (key2 === "note")) || (key2 === "after"))){
return false;
break;
}
}
if(_errs25 === errors){
if(data10.id !== undefined){
let data11 = data10.id;
const _errs26 = errors;
const _errs27 = errors;
let valid5 = false;
const _errs28 = errors;
if(errors === _errs28){
if(typeof data11 === "string"){
if(!pattern0.test(data11)){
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
var _valid0 = _errs28 === errors;
valid5 = valid5 || _valid0;
if(!valid5){
const _errs30 = errors;
if(!(((typeof data11 == "number") && (!(data11 % 1) && !isNaN(data11))) && (isFinite(data11)))){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(errors === _errs30){
if((typeof data11 == "number") && (isFinite(data11))){
if(data11 > 9007199254740991 || isNaN(data11)){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
else {
if(data11 < 0 || isNaN(data11)){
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
}
}
var _valid0 = _errs30 === errors;
valid5 = valid5 || _valid0;
}
if(!valid5){
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
validate10.errors = vErrors;
return false;
}
else {
errors = _errs27;
if(vErrors !== null){
if(_errs27){
vErrors.length = _errs27;
}
else {
vErrors = null;
}
}
}
var valid4 = _errs26 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data10.file !== undefined){
let data12 = data10.file;
const _errs32 = errors;
if(errors === _errs32){
if(typeof data12 === "string"){
if(data12.length < 1){
return false;
}
}
else {
return false;
}
}
var valid4 = _errs32 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data10.startLine !== undefined){
let data13 = data10.startLine;
const _errs34 = errors;
if(!(((typeof data13 == "number") && (!(data13 % 1) && !isNaN(data13))) && (isFinite(data13)))){
return false;
}
if(errors === _errs34){
if((typeof data13 == "number") && (isFinite(data13))){
if(data13 > 9007199254740991 || isNaN(data13)){
return false;
}
else {
if(data13 < 1 || isNaN(data13)){
return false;
}
}
}
}
var valid4 = _errs34 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data10.endLine !== undefined){
let data14 = data10.endLine;
const _errs36 = errors;
if(!(((typeof data14 == "number") && (!(data14 % 1) && !isNaN(data14))) && (isFinite(data14)))){
return false;
}
if(errors === _errs36){
if((typeof data14 == "number") && (isFinite(data14))){
if(data14 > 9007199254740991 || isNaN(data14)){
return false;
}
else {
if(data14 < 1 || isNaN(data14)){
return false;
}
}
}
}
var valid4 = _errs36 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data10.note !== undefined){
const _errs38 = errors;
if(typeof data10.note !== "string"){
return false;
}
var valid4 = _errs38 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data10.after !== undefined){
let data16 = data10.after;
const _errs40 = errors;
if(errors === _errs40){
if(Array.isArray(data16)){
var valid6 = true;
const len2 = data16.length;
for(let i2=0; i2<len2; i2++){
let data17 = data16[i2];
const _errs42 = errors;
const _errs43 = errors;
let valid7 = false;
const _errs44 = errors;
if(errors === _errs44){
if(typeof data17 === "string"){
if(!pattern0.test(data17)){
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
var _valid1 = _errs44 === errors;
valid7 = valid7 || _valid1;
if(!valid7){
const _errs46 = errors;
if(!(((typeof data17 == "number") && (!(data17 % 1) && !isNaN(data17))) && (isFinite(data17)))){
const err8 = {};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(errors === _errs46){
if((typeof data17 == "number") && (isFinite(data17))){
if(data17 > 9007199254740991 || isNaN(data17)){
const err9 = {};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
else {
if(data17 < 0 || isNaN(data17)){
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
}
}
var _valid1 = _errs46 === errors;
valid7 = valid7 || _valid1;
}
if(!valid7){
const err11 = {};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
validate10.errors = vErrors;
return false;
}
else {
errors = _errs43;
if(vErrors !== null){
if(_errs43){
vErrors.length = _errs43;
}
else {
vErrors = null;
}
}
}
var valid6 = _errs42 === errors;
if(!valid6){
break;
}
}
}
else {
return false;
}
}
var valid4 = _errs40 === errors;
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
else {
return false;
}
}
var valid3 = _errs23 === errors;
if(!valid3){
break;
}
}
}
else {
return false;
}
}
var valid0 = _errs21 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.reach !== undefined){
let data18 = data.reach;
const _errs48 = errors;
const _errs49 = errors;
let valid8 = false;
const _errs50 = errors;
if(!(((typeof data18 == "number") && (!(data18 % 1) && !isNaN(data18))) && (isFinite(data18)))){
const err12 = {};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(errors === _errs50){
if((typeof data18 == "number") && (isFinite(data18))){
if(data18 > 9007199254740991 || isNaN(data18)){
const err13 = {};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
else {
if(data18 < 0 || isNaN(data18)){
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
}
}
var _valid2 = _errs50 === errors;
valid8 = valid8 || _valid2;
if(!valid8){
const _errs52 = errors;
if(typeof data18 !== "string"){
const err15 = {};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if("file" !== data18){
const err16 = {};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
var _valid2 = _errs52 === errors;
valid8 = valid8 || _valid2;
}
if(!valid8){
const err17 = {};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
validate10.errors = vErrors;
return false;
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
var valid0 = _errs48 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.digest !== undefined){
const _errs54 = errors;
if(typeof data.digest !== "string"){
return false;
}
var valid0 = _errs54 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.invariants !== undefined){
let data20 = data.invariants;
const _errs56 = errors;
if(errors === _errs56){
if(Array.isArray(data20)){
var valid9 = true;
const len3 = data20.length;
for(let i3=0; i3<len3; i3++){
let data21 = data20[i3];
const _errs58 = errors;
if(errors === _errs58){
if(data21 && typeof data21 == "object" && !Array.isArray(data21)){
let missing2;
if((data21.rule === undefined) && (missing2 = "rule")){
return false;
}
else {
const _errs60 = errors;
for(const key3 in data21){
if(!(((key3 === "rule") || (key3 === "mustMatch")) || (key3 === "mustNotMatch"))){
return false;
break;
}
}
if(_errs60 === errors){
if(data21.rule !== undefined){
let data22 = data21.rule;
const _errs61 = errors;
if(errors === _errs61){
if(typeof data22 === "string"){
if(data22.length < 1){
return false;
}
}
else {
return false;
}
}
var valid10 = _errs61 === errors;
}
else {
var valid10 = true;
}
if(valid10){
if(data21.mustMatch !== undefined){
let data23 = data21.mustMatch;
const _errs63 = errors;
if(errors === _errs63){
if(typeof data23 === "string"){
if(data23.length < 1){
return false;
}
}
else {
return false;
}
}
var valid10 = _errs63 === errors;
}
else {
var valid10 = true;
}
if(valid10){
if(data21.mustNotMatch !== undefined){
let data24 = data21.mustNotMatch;
const _errs65 = errors;
if(errors === _errs65){
if(typeof data24 === "string"){
if(data24.length < 1){
return false;
}
}
else {
return false;
}
}
var valid10 = _errs65 === errors;
}
else {
var valid10 = true;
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
var valid9 = _errs58 === errors;
if(!valid9){
break;
}
}
}
else {
return false;
}
}
var valid0 = _errs56 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.gate !== undefined){
let data25 = data.gate;
const _errs67 = errors;
if(errors === _errs67){
if(typeof data25 === "string"){
if(data25.length < 1){
return false;
}
}
else {
return false;
}
}
var valid0 = _errs67 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.check !== undefined){
let data26 = data.check;
const _errs69 = errors;
if(errors === _errs69){
if(typeof data26 === "string"){
if(data26.length < 1){
return false;
}
}
else {
return false;
}
}
var valid0 = _errs69 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.format !== undefined){
let data27 = data.format;
const _errs71 = errors;
if(errors === _errs71){
if(typeof data27 === "string"){
if(data27.length < 1){
return false;
}
}
else {
return false;
}
}
var valid0 = _errs71 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.lcov !== undefined){
let data28 = data.lcov;
const _errs73 = errors;
if(errors === _errs73){
if(typeof data28 === "string"){
if(data28.length < 1){
return false;
}
}
else {
return false;
}
}
var valid0 = _errs73 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.shape !== undefined){
let data29 = data.shape;
const _errs75 = errors;
if(typeof data29 !== "string"){
return false;
}
if(!(((((data29 === "flat") || (data29 === "chain")) || (data29 === "invariant")) || (data29 === "holistic")) || (data29 === "solo"))){
return false;
}
var valid0 = _errs75 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.allowShrink !== undefined){
const _errs77 = errors;
if(typeof data.allowShrink !== "boolean"){
return false;
}
var valid0 = _errs77 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.allOrNothing !== undefined){
const _errs79 = errors;
if(typeof data.allOrNothing !== "boolean"){
return false;
}
var valid0 = _errs79 === errors;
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
else {
return false;
}
}
validate10.errors = vErrors;
return errors === 0;
}
