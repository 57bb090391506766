name: [Age of Discovery, 大航海时代]
description:
  - The year 1600. Galleons bind the continents together, and whoever holds the sea routes holds the trade.
  - 公元1600年。盖伦帆船连起各个大陆，谁控制航路，谁就控制贸易。
era: discovery
counts: { territories: 34, regions: 8 }
bounds: { minLng: -130, maxLng: 152, minLat: -57, maxLat: 73 }
canvas: { width: 1500, height: 830 }
globe: { center_lng: -10, center_lat: 20, altitude: 2.2 }
wilds: -124 54, -112 57, -100 59, -95 64, -72 59, -70 66, -45 66, 22 -30, 18 -23, -19 65, 57 73, 68 66, 78 61, 90 60, 104 59, 118 59, 132 57, 142 61, 158 56, 143 50, 132 -18, 120 -24, 144 -18, 140 -5, 146 -7, 85 32, 93 32, 0 23, 12 22, 22 22

regions:
  north_america:
    name: [North America, 北美洲]
    bonus: 3
    territories:
      new_france:
        name: [New France, 新法兰西]
        anchors: -72 48, -83 48, -62 52, -56 48.5, -66 46
      virginia:
        name: [Virginia, 弗吉尼亚]
        anchors: -78 39, -83 32, -88 37
      quivira:
        name: [Quivira, 基维拉]
        anchors: -98 40, -98 48, -110 46, -119 42
      new_spain:
        name: [New Spain, 新西班牙]
        anchors: -101 22, -108 31, -100 29, -90 16, -85 13, -78 21.5, -71 19

  south_america:
    name: [South America, 南美洲]
    bonus: 2
    territories:
      new_granada:
        name: [New Granada, 新格拉纳达]
        anchors: -74 5, -64 6, -79 9
      peru:
        name: [Peru, 秘鲁]
        anchors: -75 -9, -67 -18, -65 -30, -69 -44, -59 -33
      brazil:
        name: [Brazil, 巴西]
        anchors: -56 -5, -42 -9, -49 -20

  iberia:
    name: [Iberia and the Atlantic, 伊比利亚与大西洋]
    bonus: 3
    territories:
      iberia:
        name: [Iberia, 伊比利亚]
        areas: ES PT AD
      italy:
        name: [Italy, 意大利]
        areas: IT SM VA
      atlantic_route:
        name: [Atlantic Route, 大西洋航路]
        waters: -55 33, -38 39, -20 36, -24 22, -30 10, -44 13, -56 22

  northern_europe:
    name: [Northern Europe, 欧洲北部]
    bonus: 5
    territories:
      britain:
        name: [Britain, 不列颠]
        areas: GB IE IM
        anchors: -1.5 52.5, -8 53
      france:
        name: [France, 法兰西]
        areas: FR
        marker: 2 46.6
      holy_roman_empire:
        name: [The Empire, 神圣罗马帝国]
        areas: DE NL BE LU CH LI AT CZ SI DK
      scandinavia:
        name: [Scandinavia, 斯堪的纳维亚]
        areas: SE NO FI
        anchors: 15 61
        marker: 13 61.5
      poland:
        name: [Poland, 波兰]
        anchors: 20 52, 26 55, 28 50.5, 33 49
      muscovy:
        name: [Muscovy, 莫斯科沙皇国]
        anchors: 35 57, 41 51, 42 63, 54 57, 64 57, 46 46.5, 39.5 45

  near_east:
    name: [Ottoman and Safavid Lands, 奥斯曼与萨法维诸地]
    bonus: 4
    territories:
      rumelia:
        name: [Rumelia, 鲁米利亚]
        anchors: 19 45.5, 22 40, 26 44.5, 34 45.2, 37 47.3
      anatolia:
        name: [Anatolia, 安纳托利亚]
        anchors: 30 39, 38 39, 38 34, 43.5 34
      egypt:
        name: [Egypt and Arabia, 埃及与阿拉伯]
        anchors: 30 28, 32 20, 37 29, 44 24, 46 16, 54 21
      persia:
        name: [Persia, 波斯]
        anchors: 48 38, 52 32, 60 35, 60 29

  africa:
    name: [Africa, 非洲]
    bonus: 3
    territories:
      barbary:
        name: [Barbary Coast, 巴巴里海岸]
        anchors: -6 32, 5 33, 17 29, -12 25
      songhai:
        name: [Songhai, 桑海]
        anchors: -11 14, -2 13, 8 11, 18 13
      kongo:
        name: [Kongo, 刚果]
        anchors: 14 0, 22 -4, 17 -13
      zanj:
        name: [Abyssinia and Zanj, 阿比西尼亚与僧祇]
        anchors: 34 10, 44 7, 35 -4, 33 -16, 32 -23, 47 -19

  india:
    name: [India and Turan, 印度与图兰]
    bonus: 4
    territories:
      bukhara:
        name: [Bukhara, 布哈拉]
        anchors: 64 41, 58 47, 71 48, 77 41
      hindustan:
        name: [Hindustan, 印度斯坦]
        anchors: 69 33, 71 26, 79 27, 88 24
      deccan:
        name: [Deccan, 德干]
        anchors: 75.5 18.5, 81 18, 78 12, 80.7 7.7
      indian_ocean_route:
        name: [Indian Ocean Route, 印度洋航路]
        waters: 56 2, 68 5, 80 0, 93 -3, 91 -17, 74 -21, 57 -15

  east_asia:
    name: [East Asia, 东亚]
    bonus: 5
    territories:
      tartary:
        name: [Tartary, 鞑靼]
        anchors: 89 46, 102 46, 114 48, 126 44, 134 48, 92 40
      joseon:
        name: [Joseon, 朝鲜]
        anchors: 127.5 36.5, 126.5 39.3
      ming:
        name: [Ming China, 大明]
        anchors: 118 29, 111 25, 104 29, 102 25, 106 36.5, 115 38, 121.5 41
      japan:
        name: [Japan, 日本]
        areas: JP
        anchors: 138 36, 131 32.5, 143 43.5
      siam:
        name: [Siam and Pegu, 暹罗与勃固]
        anchors: 96 21, 101 16, 106 15, 102 4
      spice_islands:
        name: [East Indies, 东印度群岛]
        anchors: 114 0, 102 -1.5, 110 -7.3, 120 -2, 121 16, 125 7.5, 128 1, 126 -8.8

sea_links:
  - [atlantic_route, iberia]
  - [atlantic_route, virginia]
  - [atlantic_route, new_spain]
  - [atlantic_route, brazil]
  - [atlantic_route, songhai]
  - [britain, new_france]
  - [britain, france]
  - [scandinavia, holy_roman_empire]
  - [iberia, barbary]
  - [rumelia, anatolia]
  - [brazil, kongo]
  - [indian_ocean_route, zanj]
  - [indian_ocean_route, deccan]
  - [indian_ocean_route, spice_islands]
  - [siam, spice_islands]
  - [ming, spice_islands]
  - [japan, joseon]
  - [iberia, italy]
  - [poland, scandinavia]
  - [italy, rumelia]
