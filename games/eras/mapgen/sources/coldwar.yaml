name: [Cold War, 冷战]
description:
  - 1947 to 1991. Two blocs divide the world, and every nation between them is a prize.
  - 1947至1991年。两大阵营分割世界，夹在其间的每个国家都是争夺的目标。
era: coldwar
counts: { territories: 44, regions: 8 }
bounds: { minLng: -169, maxLng: 191, minLat: -58, maxLat: 85 }
canvas: { width: 1600, height: 820 }
globe: { center_lng: 10, center_lat: 40, altitude: 2.2 }

regions:
  north_america:
    name: [North America, 北美洲]
    bonus: 4
    territories:
      alaska:
        name: [Alaska, 阿拉斯加]
        areas: US
        anchors: -152 64, -135 58
      canada:
        name: [Canada, 加拿大]
        areas: CA
        anchors: -105 57, -110 70.5, -72 68, -80 80, -110 75.5
      greenland:
        name: [Greenland, 格陵兰]
        areas: GL IS
      western_us:
        name: [Western US, 美国西部]
        areas: US
        anchors: -118 44, -104 44, -104 33
      eastern_us:
        name: [Eastern US, 美国东部]
        areas: US
        anchors: -88 43, -87 33, -75 42

  latin_america:
    name: [Latin America, 拉丁美洲]
    bonus: 3
    territories:
      mexico:
        name: [Mexico, 墨西哥]
        areas: MX GT BZ HN SV NI CR PA
      caribbean:
        name: [Caribbean, 加勒比]
        areas: CU HT DO JM PR BS
        anchors: -78 21.5, -71 19
      andes:
        name: [The Andes, 安第斯]
        areas: CO VE EC PE BO GY SR TT
      brazil:
        name: [Brazil, 巴西]
        areas: BR
      southern_cone:
        name: [Southern Cone, 南锥体]
        areas: AR CL UY PY FK

  western_europe:
    name: [Western Europe, 西欧]
    bonus: 5
    territories:
      britain:
        name: [Britain, 不列颠]
        areas: GB IE IM
        anchors: -1.5 52.5, -8 53
      france:
        name: [France, 法国]
        areas: FR BE LU
        marker: 1.8 46.6
      iberia:
        name: [Iberia, 伊比利亚]
        areas: ES PT AD
      west_germany:
        name: [West Germany, 西德]
        areas: DE NL DK CH AT LI
        anchors: 9 52.3, 9.6 53.8, 11.5 49.3
        marker: 8.7 50.4
      italy:
        name: [Italy, 意大利]
        areas: IT SM VA
        marker: 12.7 42.9
      scandinavia:
        name: [Scandinavia, 斯堪的纳维亚]
        areas: NO SE FI AX
        anchors: 15 61

  eastern_bloc:
    name: [Eastern Bloc, 东方集团]
    bonus: 6
    territories:
      central_europe:
        name: [Central Europe, 中欧]
        areas: DE PL CZ SK HU
        anchors: 12.6 51.6, 12.6 53.6
      balkans:
        name: [Balkans, 巴尔干]
        areas: RO BG AL MK RS ME BA HR SI
        anchors: 21 42.6
      ukraine:
        name: [Ukraine, 乌克兰]
        areas: UA MD BY LT LV EE
        anchors: 32 49, 34 45.2
        marker: 31.5 49.6
      russia:
        name: [Soviet Russia, 苏维埃俄罗斯]
        areas: RU GE AM AZ
        anchors: 35 56, 44 52, 50 62, 35 66, 57 74
      central_asia:
        name: [Central Asia, 中亚]
        areas: KZ UZ TM KG TJ
      siberia:
        name: [Siberia, 西伯利亚]
        areas: RU
        anchors: 72 62, 72 55, 100 56, 100 70
      soviet_far_east:
        name: [Soviet Far East, 苏联远东]
        areas: RU
        anchors: 128 56, 130 68, 165 66

  middle_east:
    name: [Middle East, 中东]
    bonus: 4
    territories:
      turkey:
        name: [Turkey and Greece, 土耳其与希腊]
        areas: TR GR CY
        anchors: 34 39, 22 39.5, 27.3 41.4
      arabia:
        name: [Arabia, 阿拉伯]
        areas: SY LB IL PS JO IQ KW SA YE OM AE QA
      iran:
        name: [Iran, 伊朗]
        areas: IR
      egypt:
        name: [Egypt and Libya, 埃及与利比亚]
        areas: EG LY

  africa:
    name: [Africa, 非洲]
    bonus: 3
    territories:
      maghreb:
        name: [Maghreb, 马格里布]
        areas: MA EH DZ TN
      west_africa:
        name: [West Africa, 西非]
        areas: MR SN GM GW GN SL LR CI ML BF GH TG BJ NE NG
      congo:
        name: [Central Africa, 中部非洲]
        areas: TD CM CF GQ GA CG CD RW BI
      east_africa:
        name: [East Africa, 东非]
        areas: SD SS ER ET DJ SO KE UG TZ
        anchors: 45 9.5
      southern_africa:
        name: [Southern Africa, 南部非洲]
        areas: AO ZM MW MZ ZW NA BW ZA LS SZ MG
        anchors: 25 -22, 47 -19

  east_asia:
    name: [East Asia, 东亚]
    bonus: 4
    territories:
      north_china:
        name: [North China, 华北]
        areas: CN
        anchors: 116 38, 108 39, 118 34, 125 46
      south_china:
        name: [South China, 华南]
        areas: CN HK MO
        anchors: 118 28, 110 30, 104 29, 104 24
      west_china:
        name: [Western China, 中国西部]
        areas: CN
        anchors: 85 42, 85 32, 95 35, 97 41, 94 29.5
      mongolia:
        name: [Mongolia, 蒙古]
        areas: MN
      korea:
        name: [Korea, 朝鲜半岛]
        areas: KP KR
      japan:
        name: [Japan, 日本]
        areas: JP
        anchors: 138 36, 131 32.5, 143 43.5

  south_asia_oceania:
    name: [South Asia and Oceania, 南亚与大洋洲]
    bonus: 4
    territories:
      hindu_kush:
        name: [Hindu Kush, 兴都库什]
        areas: PK AF
      india:
        name: [India, 印度]
        areas: IN BD NP BT LK
        anchors: 77 34
      indochina:
        name: [Indochina, 印度支那]
        areas: MM TH LA KH VN MY SG
      philippines:
        name: [Philippines, 菲律宾]
        areas: PH
        anchors: 121 16, 125 7.5
      indonesia:
        name: [Indonesia, 印度尼西亚]
        areas: ID BN TL
        anchors: 114 -1, 102 -1.5, 110 -7.3, 120 -2, 138 -4, 125.5 -8.9
      australia:
        name: [Australasia, 澳大拉西亚]
        areas: AU NZ PG
        anchors: 134 -25, 144 -6, 171 -43.7, 176 -39

sea_links:
  - [alaska, soviet_far_east]
  - [canada, greenland]
  - [greenland, britain]
  - [eastern_us, caribbean]
  - [mexico, caribbean]
  - [caribbean, andes]
  - [brazil, west_africa]
  - [britain, france]
  - [britain, scandinavia]
  - [west_germany, scandinavia]
  - [iberia, maghreb]
  - [italy, egypt]
  - [korea, japan]
  - [japan, philippines]
  - [philippines, indochina]
  - [philippines, indonesia]
  - [indochina, indonesia]
  - [arabia, east_africa]
  - [japan, soviet_far_east]

narrow_borders:
  - [siberia, west_china]
  - [soviet_far_east, korea]
