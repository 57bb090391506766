name: [14 Nations, 十四部族]
description:
  - North America before European contact, from the salmon rivers of the northwest to the cities of Mexico.
  - 欧洲人到来之前的北美洲，从西北的鲑鱼河流到墨西哥的城邦。
era: custom
counts: { territories: 43, regions: 8 }
bounds: { minLng: -145, maxLng: -55, minLat: 15, maxLat: 65 }
canvas: { width: 1200, height: 870 }
globe: { center_lng: -100, center_lat: 42 }
framed: true
areas: US CA MX GT BZ
wilds: -68 64, -84 64.3, -56 48.6, -146 62.5, -141 66.5, -124 66.5, -108 67, -92 66.5

regions:
  north:
    name: [Arctic and Subarctic, 北极与亚北极]
    bonus: 5
    territories:
      tutchone:
        name: [Tutchone, 图乔尼]
        anchors: -136 62.5, -129 61
      dene:
        name: [Dene, 甸尼]
        anchors: -119 61, -110 60.5, -117 57
      inuit:
        name: [Kivalliq Inuit, 基瓦利克因纽特]
        anchors: -98 62.5, -103 63
      western_cree:
        name: [Woodland Cree, 林地克里]
        anchors: -106 55.5, -97 56
      swampy_cree:
        name: [Swampy Cree, 沼泽克里]
        anchors: -89 53.5, -82 51
      eeyou:
        name: [Eeyou and Nunavik, 伊尤与努纳维克]
        anchors: -76 51, -75 56, -74 60
      innu:
        name: [Innu, 因努]
        anchors: -68 51.5, -62 54, -66 56

  northwest:
    name: [Northwest Coast and Plateau, 西北海岸与高原]
    bonus: 4
    territories:
      tlingit:
        name: [Tlingit and Haida, 特林吉特与海达]
        anchors: -134 58, -129 55.5, -132 53.3
      secwepemc:
        name: [Secwépemc, 舒斯瓦普]
        anchors: -120 51.5, -124 54
      salish:
        name: [Coast Salish, 海岸萨利希]
        anchors: -122.5 48.5, -125.5 49.8, -126 51.5
      chinook:
        name: [Chinook, 奇努克]
        anchors: -122.5 45, -122 43
      nimiipuu:
        name: [Nimíipuu, 内兹珀斯]
        anchors: -116.5 46, -116.5 48

  california:
    name: [California and the Great Basin, 加利福尼亚与大盆地]
    bonus: 4
    territories:
      miwok:
        name: [Miwok, 米沃克]
        anchors: -122.5 40, -121 37.7
      chumash:
        name: [Chumash, 丘马什]
        anchors: -119 35, -116 33, -114.5 29.5, -111.7 25.5
      paiute:
        name: [Paiute, 派尤特]
        anchors: -118 40.5, -115.5 37.3
      shoshone:
        name: [Shoshone, 肖肖尼]
        anchors: -113.5 42, -109.5 43
      ute:
        name: [Ute, 犹特]
        anchors: -110.5 39, -107 39

  southwest:
    name: [Southwest, 西南]
    bonus: 3
    territories:
      dine:
        name: [Diné and Pueblos, 迪内与普韦布洛]
        anchors: -110.5 35.7, -106.5 35.7
      oodham:
        name: [O’odham, 奥哈姆]
        anchors: -112 32.3, -110.5 29.5
      apache:
        name: [Apache, 阿帕奇]
        anchors: -107 32, -103 31
      raramuri:
        name: [Rarámuri, 拉拉穆里]
        anchors: -107 27, -105 24.5

  plains:
    name: [Great Plains, 大平原]
    bonus: 6
    territories:
      niitsitapi:
        name: [Niitsítapi, 黑脚]
        anchors: -112.5 51.5, -111.5 48
      nakoda:
        name: [Nakoda, 纳科达]
        anchors: -104.5 50.5, -100 50
      apsaalooke:
        name: [Apsáalooke, 克劳]
        anchors: -107 46, -102.5 46
      dakota:
        name: [Dakota, 达科他]
        anchors: -96.5 45.5, -93.5 43.5
      pawnee:
        name: [Pawnee, 波尼]
        anchors: -101.5 41, -97 40.5
      wichita:
        name: [Wichita, 威奇托]
        anchors: -101 36, -97.5 36, -99 32.5

  northeast:
    name: [Northeastern Woodlands, 东北林地]
    bonus: 5
    territories:
      anishinaabe:
        name: [Anishinaabe, 阿尼什纳比]
        anchors: -92 48.5, -86 49, -89.5 45.7
      wendat:
        name: [Wendat, 温达特]
        anchors: -80 44.2, -79.5 47, -75 46.7
      wabanaki:
        name: [Wabanaki, 瓦巴纳基]
        anchors: -70.5 44.7, -66 46.7, -63.5 45
      haudenosaunee:
        name: [Haudenosaunee, 豪德诺索尼]
        anchors: -76 42.8, -79 41.5
      lenape:
        name: [Lenape, 莱纳佩]
        anchors: -74.7 40.3, -77.5 37.7, -72 41.7
      shawnee:
        name: [Shawnee, 肖尼]
        anchors: -83.5 39, -84.8 42.8
      illiniwek:
        name: [Illiniwek, 伊利尼]
        anchors: -89 40.5, -91.5 38

  southeast:
    name: [Southeastern Woodlands, 东南林地]
    bonus: 4
    territories:
      cherokee:
        name: [Cherokee and Catawba, 切罗基与卡托巴]
        anchors: -84 35.7, -79.5 35
      muscogee:
        name: [Muscogee, 马斯科吉]
        anchors: -85.5 32.3, -82.5 32.7
      timucua:
        name: [Timucua, 蒂穆夸]
        anchors: -82.3 29.8, -81 27
      choctaw:
        name: [Choctaw, 乔克托]
        anchors: -89.3 32, -88.8 35.3
      caddo:
        name: [Caddo, 卡多]
        anchors: -94 33.7, -95 30.7

  mesoamerica:
    name: [Mesoamerica, 中部美洲]
    bonus: 3
    territories:
      chichimeca:
        name: [Chichimeca, 奇奇梅卡]
        anchors: -100 27, -101 23.3
      purepecha:
        name: [Purépecha, 普雷佩查]
        anchors: -102.5 19.5, -104 21
      mexica:
        name: [Mexica, 墨西加]
        anchors: -98.5 19.7, -97 17.3
      maya:
        name: [Maya, 玛雅]
        anchors: -89 19.8, -91 17

sea_links:
  - [chumash, raramuri]
  - [inuit, eeyou]
  - [innu, wabanaki]
  - [timucua, maya]
  - [anishinaabe, shawnee]
