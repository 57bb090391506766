name: [Medieval World, 中世纪世界]
description:
  - The year 1200. Kings, caliphs and emperors quarrel while the Mongols gather on the steppe.
  - 公元1200年。国王、哈里发与皇帝争战不休，蒙古诸部正在草原上集结。
era: medieval
counts: { territories: 29, regions: 8 }
bounds: { minLng: -19, maxLng: 147, minLat: -5, maxLat: 67 }
canvas: { width: 1300, height: 700 }
globe: { center_lng: 60, center_lat: 35 }
wilds: 14 67, 20 66, 26 63, 36 64, 47 61, 56 58, 64 57, 74 55, 84 54, 95 56, 105 57, 116 57, 126 54, 134 50, 139 49, 143 43.5, 143 50, -19 65, 81 33.5, 88 32, 95 33, 95 28, 95 21, 96 17, 101 5, 114 1, 121 16, -12 25, 11 24, 20 23, 25 20, -6 5.5, 5 6, 13 5, 22 6, 30 3, 35 -4, 39 -6

regions:
  british_isles:
    name: [British Isles, 不列颠群岛]
    bonus: 2
    territories:
      england:
        name: [England, 英格兰]
        areas: GB IM
        anchors: -1.5 52, -2 53.8, -4 52
      scotland:
        name: [Gaeldom, 盖尔诸国]
        areas: GB IE
        anchors: -3.8 56.5, -8 53, -6.8 54.7

  western_europe:
    name: [France and Iberia, 法兰西与伊比利亚]
    bonus: 3
    territories:
      france:
        name: [France, 法兰西]
        anchors: 2.5 49, -2 48.5, 4 47.7
      aquitaine:
        name: [Aquitaine, 阿基坦]
        anchors: 0 45, 4 44.3
      iberia:
        name: [Iberia, 伊比利亚]
        anchors: -7 41, -4 38, -1 41, 3 39.6

  central_europe:
    name: [The Empire and Its Neighbours, 帝国及其邻邦]
    bonus: 4
    territories:
      germany:
        name: [Germany, 德意志]
        anchors: 8 51.5, 13.5 51.5, 9 48.5, 14 48.5
      italy:
        name: [Italy, 意大利]
        anchors: 9 45, 12 45.3, 13 42.5, 16 40.8, 14 37.5, 9 40
      scandinavia:
        name: [Scandinavia, 斯堪的纳维亚]
        anchors: 14.5 57.5, 8 60.5, 15 61, 9.3 56
      hungary:
        name: [Poland and Hungary, 波兰与匈牙利]
        anchors: 20 52, 20 47.5, 17.5 45.3, 24 46.5

  byzantium:
    name: [Byzantium and Rus, 拜占庭与罗斯]
    bonus: 3
    territories:
      constantinople:
        name: [Constantinople, 君士坦丁堡]
        anchors: 21 42.5, 22 39, 26 43
      anatolia:
        name: [Anatolia, 安纳托利亚]
        anchors: 29 39, 34 39.5, 40 39.8
      rus:
        name: [Kievan Rus, 基辅罗斯]
        anchors: 29 51.5, 28.5 47, 30 57, 39 55.5

  caliphate:
    name: [Lands of the Caliphate, 哈里发诸邦]
    bonus: 4
    territories:
      ayyubid:
        name: [Ayyubid Sultanate, 阿尤布苏丹国]
        anchors: 37.5 35.3, 36.3 31.5, 31 29.5, 31.5 23, 24 29.5
      baghdad:
        name: [Baghdad, 巴格达]
        anchors: 43.5 35, 46 32, 48 35.5, 46 39.5
      arabia:
        name: [Arabia, 阿拉伯]
        anchors: 42 26.5, 49 24, 45 17, 55 20
      khwarazm:
        name: [Khwarazm, 花剌子模]
        anchors: 54 34.5, 54 29.5, 60 36, 60 29, 61 41

  africa:
    name: [Africa, 非洲]
    bonus: 3
    territories:
      maghreb:
        name: [Almohad Maghreb, 穆瓦希德马格里布]
        anchors: -6 32.5, 1 34, 9 33.5, 15 30, -2 28
      sahel:
        name: [Ghana and Kanem, 加纳与加涅姆]
        anchors: -12 15, -4 15, 5 15, 14 14.5, 22 14, -2 21
      abyssinia:
        name: [Abyssinia and Zanj, 阿比西尼亚与僧祇]
        anchors: 32 15, 38 12, 46 8, 41 2

  steppe:
    name: [The Steppe, 草原]
    bonus: 3
    territories:
      cumania:
        name: [Cumania, 钦察]
        anchors: 35 47.5, 43 46.5, 52 50, 63 48.5
      qara_khitai:
        name: [Qara Khitai, 西辽]
        anchors: 71 42.5, 77 46, 79 39, 88 41
      mongolia:
        name: [Mongolia, 蒙古]
        anchors: 95 47.5, 105 46, 114 48.5, 100 41.5

  asia:
    name: [South and East Asia, 南亚与东亚]
    bonus: 5
    territories:
      ghur:
        name: [Ghurid Sultanate, 古尔苏丹国]
        anchors: 67 34, 69 27.5, 75 29.5, 81 25.5, 88 24
      chola:
        name: [Chola Empire, 朱罗]
        anchors: 75 19.5, 81 18, 78 12, 80.7 7.7
      khmer:
        name: [Khmer Empire, 高棉]
        anchors: 101 17, 105 13, 106.5 18
      song:
        name: [Southern Song, 南宋]
        anchors: 119 29.5, 112 29, 112 23.5, 104.5 29.5, 103 24.5
      jin:
        name: [Jin Empire, 金]
        anchors: 106.5 36, 113 36, 118 35.5, 117 41, 125 45, 124.5 42, 129 43
      goryeo:
        name: [Goryeo, 高丽]
        anchors: 126.7 38.8, 128 36
      japan:
        name: [Japan, 日本]
        anchors: 138 36, 131 32.5, 140.7 39.5, 133.5 33.7

sea_links:
  - [england, france]
  - [scotland, scandinavia]
  - [iberia, maghreb]
  - [italy, maghreb]
  - [constantinople, anatolia]
  - [abyssinia, arabia]
  - [arabia, chola]
  - [chola, khmer]
  - [goryeo, japan]
  - [song, japan]
