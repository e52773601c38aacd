// Written by scripts/token-prefixes.ts, from the rules of Betterleaks (github.com/betterleaks/betterleaks, MIT).

/** How services' tokens begin, each with the fewest characters that follow. */
export const TOKEN_PREFIXES: string = `
4b1d=38 A3-=43 ABSK=109 AGE-SECRET-KEY-1=58 AIK_CI_=20 AIK_SECRET_=64 AIza=35 AKCp=68 API-=26 AQ.Ab8RN6=44
AstraCS:=20 BSA=24 CCDB1_=62 CCIPAT_=62 CLOJARS_=60 EAA=100 EAAA=22 EXO=24 EZAK=54 EZTK=54 FLWPUBK_TEST-=32
FLWSECK_TEST-=32 GR1348941=20 HRKU-AA=58 PMAK-=58 SG.=66 SWMKEY-1-=40 SWMTKN-1-=74 api_live.=20 api_live_ca.=20
api_live_us.=20 api_org_=34 apify_api_=34 apk_=80 apk_user_=120 authress_=49 bkaa_=871 cmVmd=59 cnvca=51 cog_=52
csa_=36 csk-=48 dapi=32 dckr_oat_=32 dckr_pat_=27 ddp_=36 doo_v1_=64 dop_v1_=64 dor_v1_=64 dp.pt.=43 dt0c01.=88
duffel_live_=43 duffel_test_=43 essu_=60 ext_=49 eyJ=50 eyJrIjoi=40 figd_=38 fio-u-=64 gho_=36 ghp_=36 ghr_=36
ghs_=36 ghu_=36 glagent-=50 glc_=40 glcbt-=21 gldt-=20 glffct-=20 glft-=20 glimt-=25 gloas-=64 glpat-=20 glptt-=40
glrt-=20 glsa_=40 glsoat-=20 gsk_=52 hf_=34 hvb.=138 ico-=32 ion_=42 lin_api_=40 lip_=16 lsv2_pt_=42 lsv2_sk_=42
mdb_sa_sk_=40 mercury_production_=43 mergify_application_key_=40 mlsn.=30 napi_=64 npm_=36 ntn_=46 nvapi-=60
ops_eyJ=250 os_v2_app_=103 os_v2_org_=103 p8e-=32 pat.=66 pat=78 pcsk_=68 pdl_live_apikey_=51 persona_production_=20
phc_=41 phx_=41 pina_=20 pnu_=36 polar_at_=20 polar_oat_=20 polar_pat_=20 pplx-=48 pscale_oauth_=32 pscale_pw_=32
pscale_tkn_=32 pul-=40 pypi-AgEIcHlwaS5vcmc=50 r8_=37 ramp_sec_=48 rdme_=70 rnd_=28 rootly_=64 rpa_=30 rubygems_=48
s-s4t2af-=64 s-s4t2ud-=64 samsara_api_=26 sat.=66 sb_secret_=31 sbp_=40 sc_=49 scauth_=49 sgp_=64 sha256~=43
shippo_live_=40 shippo_test_=40 shpat_=32 shpca_=32 shppa_=32 shpss_=32 sk-ant-admin01-=93 sk-ant-api03-=93
sk-api-=119 sk-or-v1-=64 sm_aat_=16 sm_pat_=16 sm_sat_=16 sntrys_eyJpYXQiO=63 sntryu_=64 sq0atp-=22 tgp_v1_=43
tk-us-=48 tskey-api-=20 tss_=20 ucat_=24 unkey_=20 v1.0-=170 vca_=56 vci_=56 vck_=56 vcp_=56 vcr_=56 vtwn_=20
waka_=36 wandb_v1_=77 xai-=70 xkeysib-=80 xox=38 xoxb-=20 xoxd-=100 zpka_=40
`;
