name: [The Modern Day, 当今世界]
description:
  - The present. Old alliances, rising economies and petrostates compete in a world of many poles.
  - 当下。老牌同盟、新兴经济体与石油国家，在多极世界中角逐。
era: modern
counts: { territories: 43, regions: 8 }
bounds: { minLng: -169, maxLng: 191, minLat: -58, maxLat: 85 }
canvas: { width: 1600, height: 820 }
globe: { center_lng: 20, center_lat: 25, altitude: 2.2 }

regions:
  north_america:
    name: [North America, 北美洲]
    bonus: 5
    territories:
      alaska:
        name: [Alaska, 阿拉斯加]
        areas: US
        anchors: -152 64, -135 58
      western_canada:
        name: [Western Canada, 加拿大西部]
        areas: CA
        anchors: -120 57, -100 55, -100 65, -110 70.5, -110 75.5
      eastern_canada:
        name: [Eastern Canada, 加拿大东部]
        areas: CA
        anchors: -84 50, -70 53, -72 68, -80 80
      greenland:
        name: [Greenland, 格陵兰]
        areas: GL IS
      western_us:
        name: [Western US, 美国西部]
        areas: US
        anchors: -118 44, -106 44, -104 33
      eastern_us:
        name: [Eastern US, 美国东部]
        areas: US
        anchors: -90 43, -87 33, -75 42
      mexico:
        name: [Middle America, 墨西哥与中美洲]
        areas: MX GT BZ HN SV NI CR PA CU HT DO JM PR BS
        anchors: -102 23, -78 21.5, -71 19

  south_america:
    name: [South America, 南美洲]
    bonus: 3
    territories:
      colombia:
        name: [Orinoco, 奥里诺科]
        areas: CO VE GY SR TT
      andes:
        name: [The Andes, 安第斯]
        areas: EC PE BO
      brazil:
        name: [Brazil, 巴西]
        areas: BR
      southern_cone:
        name: [Southern Cone, 南锥体]
        areas: AR CL UY PY FK

  europe:
    name: [Europe, 欧洲]
    bonus: 6
    territories:
      britain:
        name: [British Isles, 不列颠群岛]
        areas: GB IE IM
        anchors: -1.5 52.5, -8 53
      france:
        name: [Western Europe, 西欧]
        areas: FR BE NL LU
        marker: 2.2 46.8
      iberia:
        name: [Iberia, 伊比利亚]
        areas: ES PT AD
      central_europe:
        name: [Central Europe, 中欧]
        areas: DE DK CH LI AT CZ PL SK HU
      southern_europe:
        name: [Southern Europe, 南欧]
        areas: IT SM VA SI HR BA RS ME AL MK GR BG RO
        anchors: 21 42.6, 14 37.5
      nordics:
        name: [Nordics, 北欧]
        areas: NO SE FI AX
        anchors: 15 61
      eastern_europe:
        name: [Eastern Europe, 东欧]
        areas: UA MD BY LT LV EE
        anchors: 32 49
        marker: 31.5 49.6

  eurasia:
    name: [Northern Eurasia, 欧亚大陆北部]
    bonus: 4
    territories:
      western_russia:
        name: [Western Russia, 俄罗斯西部]
        areas: RU
        anchors: 35 56, 44 52, 50 62, 35 66, 57 74
      siberia:
        name: [Siberia, 西伯利亚]
        areas: RU
        anchors: 72 62, 72 55, 100 56, 100 70
      russian_far_east:
        name: [Russian Far East, 俄罗斯远东]
        areas: RU
        anchors: 128 56, 130 68, 165 66
      central_asia:
        name: [Central Asia, 中亚]
        areas: KZ UZ TM KG TJ AF

  middle_east:
    name: [Middle East, 中东]
    bonus: 4
    territories:
      turkey:
        name: [Anatolia, 安纳托利亚]
        areas: TR GE AM AZ CY
        anchors: 34 39, 27.3 41.4
      levant:
        name: [Levant, 黎凡特]
        areas: SY LB IL PS JO IQ
      arabia:
        name: [Arabia, 阿拉伯]
        areas: KW SA YE OM AE QA
      iran:
        name: [Iran, 伊朗]
        areas: IR

  africa:
    name: [Africa, 非洲]
    bonus: 4
    territories:
      maghreb:
        name: [Maghreb, 马格里布]
        areas: MA EH DZ TN LY
      nile:
        name: [Nile Valley, 尼罗河流域]
        areas: EG SD SS
      west_africa:
        name: [West Africa, 西非]
        areas: MR SN GM GW GN SL LR CI ML BF GH TG BJ NE NG
      central_africa:
        name: [Central Africa, 中部非洲]
        areas: TD CM CF GQ GA CG CD
      east_africa:
        name: [East Africa, 东非]
        areas: ER ET DJ SO KE UG TZ RW BI
        anchors: 45 9.5
      southern_africa:
        name: [Southern Africa, 南部非洲]
        areas: AO ZM MW MZ ZW NA BW ZA LS SZ MG
        anchors: 25 -22, 47 -19

  asia:
    name: [South and East Asia, 南亚与东亚]
    bonus: 6
    territories:
      south_asia:
        name: [South Asia, 南亚]
        areas: IN PK BD NP BT LK
        anchors: 77 34
      west_china:
        name: [Western China, 中国西部]
        areas: CN
        anchors: 85 42, 85 32, 95 35, 97 41, 94 29.5
      north_china:
        name: [Northern China, 中国北方]
        areas: CN
        anchors: 116 38, 108 39, 118 34, 125 46
      south_china:
        name: [Southern China, 中国南方]
        areas: CN HK MO
        anchors: 118 28, 110 30, 104 29, 104 24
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

  oceania:
    name: [Southeast Asia and Oceania, 东南亚与大洋洲]
    bonus: 3
    territories:
      mekong:
        name: [Mekong, 湄公河流域]
        areas: MM TH LA KH VN MY SG
      nusantara:
        name: [Malay Archipelago, 马来群岛]
        areas: ID BN TL PH
        anchors: 114 -1, 102 -1.5, 110 -7.3, 120 -2, 138 -4, 125.5 -8.9, 121 16, 125 7.5
      australia:
        name: [Australia and Papua, 澳大利亚与巴布亚]
        areas: AU PG
        anchors: 134 -25, 144 -6
      new_zealand:
        name: [New Zealand, 新西兰]
        areas: NZ

sea_links:
  - [alaska, russian_far_east]
  - [eastern_canada, greenland]
  - [greenland, britain]
  - [greenland, nordics]
  - [eastern_us, britain]
  - [western_us, japan]
  - [brazil, west_africa]
  - [southern_cone, new_zealand]
  - [britain, france]
  - [britain, nordics]
  - [central_europe, nordics]
  - [iberia, maghreb]
  - [southern_europe, maghreb]
  - [arabia, east_africa]
  - [arabia, iran]
  - [east_africa, south_asia]
  - [korea, japan]
  - [japan, russian_far_east]
  - [south_china, nusantara]
  - [mekong, nusantara]
  - [australia, new_zealand]
  - [eastern_us, colombia]
  - [nordics, eastern_europe]
  - [arabia, south_asia]
  - [japan, nusantara]
  - [southern_africa, australia]
  - [brazil, southern_africa]
  - [arabia, nile]

narrow_borders:
  - [siberia, west_china]
  - [russian_far_east, korea]
