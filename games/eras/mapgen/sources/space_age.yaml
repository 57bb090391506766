name: [Space Age, 太空时代]
description:
  - The year 2100. New federations share a warmer Earth, and three spaceports lead to the Moon.
  - 公元2100年。新的联邦分据变暖的地球，三座航天港通向月球。
era: space_age
counts: { territories: 55, regions: 10 }
bounds: { minLng: -169, maxLng: 191, minLat: -58, maxLat: 85 }
canvas: { width: 1600, height: 820 }
globe: { center_lng: -30, center_lat: 20, altitude: 2.4 }
wilds: 189.7 63.4
moon_inset: { cx: 175, cy: 635, r: 150 }

regions:
  north_america:
    name: [North American Union, 北美联盟]
    bonus: 4
    territories:
      cascadia:
        name: [Cascadia, 卡斯凯迪亚]
        anchors: -121 48, -123 55, -118 39
      prairie:
        name: [Prairie Windbelt, 草原风电带]
        anchors: -102 44, -104 53, -101 36, -97 30.5
      laurentia:
        name: [Laurentia, 劳伦琴]
        anchors: -85 49, -72 50, -70 57, -56 48.5
      canaveral:
        name: [Canaveral Coast, 卡纳维拉尔海岸]
        anchors: -78 40, -87 38, -84 31
      anahuac:
        name: [Anáhuac, 阿纳瓦克]
        anchors: -108 29, -101 23, -90 16, -84 11, -80.5 8.5, -78 21.5, -71 19

  south_america:
    name: [Amazon Compact, 亚马孙公约区]
    bonus: 3
    territories:
      kourou:
        name: [Kourou Spaceport, 库鲁航天港]
        anchors: -75 6, -64 6, -55 4
      amazonia:
        name: [Amazon Reserve, 亚马孙保护区]
        anchors: -66 -4, -56 -7, -51 -2
      altiplano:
        name: [Lithium Altiplano, 锂矿高原]
        anchors: -77 -6, -70 -15, -66 -23
      atlantica:
        name: [Atlântica, 大西洋都市带]
        anchors: -42 -9, -47 -19, -54 -25
      patagonia:
        name: [Patagonia, 巴塔哥尼亚]
        anchors: -62 -34, -69 -45, -70 -33

  europe:
    name: [European Federation, 欧洲联邦]
    bonus: 5
    territories:
      albion:
        name: [Albion, 阿尔比恩]
        areas: GB IE IM
        anchors: -1.5 52.5, -8 53
      rhine:
        name: [Rhine Cities, 莱茵都市带]
        anchors: 1 48.5, 8 51, 13 50.5, 5 46.5
      mediterranea:
        name: [Mediterranea, 地中海联合体]
        anchors: -5 40, 3 43, 11 44, 16 40.5, 14 37.5
      danubia:
        name: [Danubia, 多瑙联合体]
        anchors: 22 51, 20 46, 23 41, 31 49
      volga:
        name: [Volga Granary, 伏尔加粮仓]
        anchors: 33 57, 43 51, 50 58, 43 45.5

  arctic:
    name: [Arctic Council, 北极理事会]
    bonus: 4
    territories:
      beringia:
        name: [Beringia, 白令陆桥区]
        anchors: -152 64, -135 64
      nunavut:
        name: [Northwest Passage, 西北航道]
        anchors: -115 64, -97 64, -110 70.5, -110 75.5, -72 68, -80 80
      kalaallit:
        name: [Kalaallit Nunaat, 格陵兰]
        anchors: -45 66, -40 76, -19 65
      nordica:
        name: [Nordica, 北欧联合体]
        anchors: 14 59, 9 61, 26 63, 22 68, 36 67
      yamal:
        name: [Yamal Thawlands, 亚马尔融土区]
        anchors: 57 66, 72 59, 88 58, 85 68, 103 60, 103 72
      kolyma:
        name: [Kolyma Passage, 科雷马航道]
        anchors: 123 58, 127 68, 140 60, 165 66, 158 55

  solar_belt:
    name: [Solar Belt, 太阳能带]
    bonus: 5
    territories:
      sahara:
        name: [Sahara Array, 撒哈拉光伏阵]
        anchors: -7 30, 3 32, -8 22, 4 24, 14 28
      nile:
        name: [Nile Corridor, 尼罗河走廊]
        anchors: 29 28, 31 19, 22 21
      anatolia:
        name: [Anatolia, 安纳托利亚]
        anchors: 30 39, 39 38.5, 38 34
      arabia:
        name: [Arabian Arcologies, 阿拉伯生态城]
        anchors: 40 28, 48 24, 45 16, 55 21
      persia:
        name: [Persian Plateau, 波斯高原]
        anchors: 49 36, 55 30, 59 35, 63 29

  africa:
    name: [African Union, 非洲联盟]
    bonus: 3
    territories:
      lagos:
        name: [Greater Lagos, 大拉各斯]
        anchors: -10 12, 0 11, 10 11
      congo:
        name: [Congo Reserve, 刚果保护区]
        anchors: 14 0, 22 7, 24 -4, 16 -9
      rift:
        name: [Rift Valley, 东非大裂谷]
        anchors: 35 8, 45 7, 35 -5
      cape:
        name: [Cape Commonwealth, 开普联邦]
        anchors: 19 -20, 31 -17, 25 -30
      madagascar:
        name: [Madagascar, 马达加斯加]
        areas: MG

  south_asia:
    name: [Monsoon League, 季风同盟]
    bonus: 5
    territories:
      baikonur:
        name: [Baikonur Steppe, 拜科努尔草原]
        anchors: 58 47, 64 41, 72 47, 79 48
      indus:
        name: [Indus Basin, 印度河流域]
        anchors: 69 34, 71 27, 75 32
      ganges:
        name: [Ganges Cities, 恒河都市带]
        anchors: 80 26, 88 24.5, 93 25.5
      deccan:
        name: [Deccan, 德干]
        anchors: 75.5 19, 81 18, 78 12, 80.7 7.7
      mekong:
        name: [Mekong Cities, 湄公河城市群]
        anchors: 97 19, 104 17, 105 12, 102 4

  east_asia:
    name: [Sino-Pacific Sphere, 中华太平洋圈]
    bonus: 5
    territories:
      kunlun:
        name: [Kunlun Highlands, 昆仑高地]
        anchors: 83 39, 85 32.5, 96 33, 92 41
      gobi:
        name: [Gobi Array, 戈壁光伏阵]
        anchors: 95 48, 105 43, 113 48
      bohai:
        name: [Bohai Rim, 环渤海]
        anchors: 115 37.5, 108 35.5, 125 45, 134 48, 127.5 37
      wenchang:
        name: [Wenchang Coast, 文昌海岸]
        anchors: 118 29, 111 24, 104 27.5, 109.7 19.2
      tokaido:
        name: [Tokaido, 东海道]
        areas: JP
        anchors: 138 36, 131 32.5, 143 43.5

  oceania:
    name: [Oceanic Enclaves, 大洋飞地]
    bonus: 3
    territories:
      nusantara:
        name: [Nusantara, 努山塔拉]
        anchors: 114 0, 102 -1.5, 110 -7.3, 120 -2, 121 16, 125 7.5
      melanesia:
        name: [Melanesia, 美拉尼西亚]
        anchors: 138 -4, 145 -6.5, 160 -9.5
      pilbara:
        name: [Pilbara Mines, 皮尔巴拉矿区]
        anchors: 120 -25, 131 -18, 128 -29
      coral_coast:
        name: [Coral Coast, 珊瑚海岸]
        anchors: 145 -21, 146 -33, 146.5 -42
      aotearoa:
        name: [Aotearoa, 奥特亚罗瓦]
        areas: NZ

  moon:
    name: [The Moon, 月球]
    bonus: 7
    territories:
      procellarum:
        name: [Oceanus Procellarum, 风暴洋]
        anchors: -55 20, -55 -3
      imbrium:
        name: [Mare Imbrium, 雨海]
        anchors: -18 38, -10 58
      serenitatis:
        name: [Mare Serenitatis, 澄海]
        anchors: 18 28, 30 50
      crisium:
        name: [Mare Crisium, 危海]
        anchors: 59 17, 60 -3
      tranquillitatis:
        name: [Mare Tranquillitatis, 静海]
        anchors: 26 5, 12 -3
      copernicus:
        name: [Copernicus, 哥白尼环形山]
        anchors: -17 9
      nubium:
        name: [Mare Nubium, 云海]
        anchors: -15 -20, -42 -27
      nectaris:
        name: [Mare Nectaris, 酒海]
        anchors: 35 -18, 45 -35
      tycho:
        name: [Tycho, 第谷环形山]
        anchors: -11 -46, 10 -42

sea_links:
  - [beringia, kolyma]
  - [kalaallit, nordica]
  - [kalaallit, albion]
  - [albion, rhine]
  - [nordica, rhine]
  - [mediterranea, sahara]
  - [danubia, anatolia]
  - [atlantica, lagos]
  - [arabia, rift]
  - [madagascar, cape]
  - [tokaido, bohai]
  - [tokaido, cascadia]
  - [wenchang, nusantara]
  - [mekong, nusantara]
  - [nusantara, melanesia]
  - [nusantara, pilbara]
  - [melanesia, coral_coast]
  - [coral_coast, aotearoa]
  - [nunavut, kalaallit]
  - [madagascar, rift]
  - [kolyma, tokaido]

orbit_links:
  - [canaveral, tranquillitatis]
  - [kourou, crisium]
  - [aotearoa, tycho]
