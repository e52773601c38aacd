// Generated from zod by `npm run generate`. Do not edit.
// @ts-nocheck

export const isOffer: (value: unknown) => boolean = validate10;
const schema11 = {"$schema":"http://json-schema.org/draft-07/schema#","anyOf":[{"type":"object","properties":{"v":{"type":"number","const":1},"t":{"type":"number"},"by":{"type":"string"},"session":{"type":"string"},"workedAt":{"description":"The time of that session's last step. Once it has another, this line has lapsed.","type":"number"},"kind":{"type":"string","const":"closed"},"reason":{"type":"string","enum":["nothing open","taken over","seen three times","dismissed"]},"stamp":{"type":"string","description":"The log's size and mtime. While they stay the same, a start need not read it."}},"required":["v","t","by","session","kind","reason","stamp"]},{"type":"object","properties":{"v":{"type":"number","const":1},"t":{"type":"number"},"by":{"type":"string"},"session":{"type":"string"},"workedAt":{"description":"The time of that session's last step. Once it has another, this line has lapsed.","type":"number"},"kind":{"type":"string","const":"delivered"},"to":{"type":"string"},"form":{"type":"string","enum":["block","line"]},"attended":{"type":"boolean"}},"required":["v","t","by","session","kind","to","form"]},{"type":"object","properties":{"v":{"type":"number","const":1},"t":{"type":"number"},"by":{"type":"string"},"session":{"type":"string"},"workedAt":{"description":"The time of that session's last step. Once it has another, this line has lapsed.","type":"number"},"kind":{"type":"string","const":"handed"}},"required":["v","t","by","session","kind"],"description":"The user ran `coalhearth handoff`."}],"description":"One line of CoalHearth's offers.jsonl."};

function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
let valid0 = false;
const _errs1 = errors;
if(errors === _errs1){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((((((((data.v === undefined) && (missing0 = "v")) || ((data.t === undefined) && (missing0 = "t"))) || ((data.by === undefined) && (missing0 = "by"))) || ((data.session === undefined) && (missing0 = "session"))) || ((data.kind === undefined) && (missing0 = "kind"))) || ((data.reason === undefined) && (missing0 = "reason"))) || ((data.stamp === undefined) && (missing0 = "stamp"))){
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
if(data.t !== undefined){
let data1 = data.t;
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
if(data.by !== undefined){
const _errs7 = errors;
if(typeof data.by !== "string"){
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
var valid1 = _errs7 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data.session !== undefined){
const _errs9 = errors;
if(typeof data.session !== "string"){
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
var valid1 = _errs9 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data.workedAt !== undefined){
let data4 = data.workedAt;
const _errs11 = errors;
if(!((typeof data4 == "number") && (isFinite(data4)))){
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
var valid1 = _errs11 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data.kind !== undefined){
let data5 = data.kind;
const _errs13 = errors;
if(typeof data5 !== "string"){
const err7 = {};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if("closed" !== data5){
const err8 = {};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
var valid1 = _errs13 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data.reason !== undefined){
let data6 = data.reason;
const _errs15 = errors;
if(typeof data6 !== "string"){
const err9 = {};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(!((((data6 === "nothing open") || (data6 === "taken over")) || (data6 === "seen three times")) || (data6 === "dismissed"))){
const err10 = {};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
var valid1 = _errs15 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data.stamp !== undefined){
const _errs17 = errors;
if(typeof data.stamp !== "string"){
const err11 = {};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
var valid1 = _errs17 === errors;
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
}
}
else {
const err12 = {};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
var _valid0 = _errs1 === errors;
valid0 = valid0 || _valid0;
if(!valid0){
const _errs19 = errors;
if(errors === _errs19){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing1;
if((((((((data.v === undefined) && (missing1 = "v")) || ((data.t === undefined) && (missing1 = "t"))) || ((data.by === undefined) && (missing1 = "by"))) || ((data.session === undefined) && (missing1 = "session"))) || ((data.kind === undefined) && (missing1 = "kind"))) || ((data.to === undefined) && (missing1 = "to"))) || ((data.form === undefined) && (missing1 = "form"))){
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
if(data.v !== undefined){
let data8 = data.v;
const _errs21 = errors;
if(!((typeof data8 == "number") && (isFinite(data8)))){
const err14 = {};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if(1 !== data8){
const err15 = {};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
var valid2 = _errs21 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data.t !== undefined){
let data9 = data.t;
const _errs23 = errors;
if(!((typeof data9 == "number") && (isFinite(data9)))){
const err16 = {};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
var valid2 = _errs23 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data.by !== undefined){
const _errs25 = errors;
if(typeof data.by !== "string"){
const err17 = {};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
var valid2 = _errs25 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data.session !== undefined){
const _errs27 = errors;
if(typeof data.session !== "string"){
const err18 = {};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
var valid2 = _errs27 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data.workedAt !== undefined){
let data12 = data.workedAt;
const _errs29 = errors;
if(!((typeof data12 == "number") && (isFinite(data12)))){
const err19 = {};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
var valid2 = _errs29 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data.kind !== undefined){
let data13 = data.kind;
const _errs31 = errors;
if(typeof data13 !== "string"){
const err20 = {};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
if("delivered" !== data13){
const err21 = {};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
var valid2 = _errs31 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data.to !== undefined){
const _errs33 = errors;
if(typeof data.to !== "string"){
const err22 = {};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
var valid2 = _errs33 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data.form !== undefined){
let data15 = data.form;
const _errs35 = errors;
if(typeof data15 !== "string"){
const err23 = {};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
if(!((data15 === "block") || (data15 === "line"))){
const err24 = {};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
var valid2 = _errs35 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data.attended !== undefined){
const _errs37 = errors;
if(typeof data.attended !== "boolean"){
const err25 = {};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
var valid2 = _errs37 === errors;
}
else {
var valid2 = true;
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
var _valid0 = _errs19 === errors;
valid0 = valid0 || _valid0;
if(!valid0){
const _errs39 = errors;
if(errors === _errs39){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing2;
if((((((data.v === undefined) && (missing2 = "v")) || ((data.t === undefined) && (missing2 = "t"))) || ((data.by === undefined) && (missing2 = "by"))) || ((data.session === undefined) && (missing2 = "session"))) || ((data.kind === undefined) && (missing2 = "kind"))){
const err27 = {};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
else {
if(data.v !== undefined){
let data17 = data.v;
const _errs41 = errors;
if(!((typeof data17 == "number") && (isFinite(data17)))){
const err28 = {};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
if(1 !== data17){
const err29 = {};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
var valid3 = _errs41 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data.t !== undefined){
let data18 = data.t;
const _errs43 = errors;
if(!((typeof data18 == "number") && (isFinite(data18)))){
const err30 = {};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
var valid3 = _errs43 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data.by !== undefined){
const _errs45 = errors;
if(typeof data.by !== "string"){
const err31 = {};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
var valid3 = _errs45 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data.session !== undefined){
const _errs47 = errors;
if(typeof data.session !== "string"){
const err32 = {};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
var valid3 = _errs47 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data.workedAt !== undefined){
let data21 = data.workedAt;
const _errs49 = errors;
if(!((typeof data21 == "number") && (isFinite(data21)))){
const err33 = {};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
var valid3 = _errs49 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data.kind !== undefined){
let data22 = data.kind;
const _errs51 = errors;
if(typeof data22 !== "string"){
const err34 = {};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
if("handed" !== data22){
const err35 = {};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
var valid3 = _errs51 === errors;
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
else {
const err36 = {};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
var _valid0 = _errs39 === errors;
valid0 = valid0 || _valid0;
}
}
if(!valid0){
const err37 = {};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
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
