name: [Ancient World, 古代世界]
description:
  - The year 200. Rome, Parthia, the Kushans and the Han hold the roads from Britain to Korea.
  - 公元200年。罗马、安息、贵霜与汉朝，扼守着从不列颠到朝鲜半岛的通途。
era: ancient
counts: { territories: 28, regions: 8 }
bounds: { minLng: -13, maxLng: 135, minLat: 1, maxLat: 63 }
canvas: { width: 1200, height: 630 }
globe: { center_lng: 58, center_lat: 33 }
wilds: 10 64, 17 64, 25 62, 30 59, 40 58, 50 57, 60 56, 70 55, 81 54, 92 55, 103 56, 114 56, 124 53, 131 48, 136 46, 131 32.5, 136 35, 81 33, 87 33, 94 33, 90 30, 96 28, 96 21, 100 18, 104 15, 101 4, 114 1, 121 16, -9 26, -2 26, -8 18, 1 21, 2 13, -3 7, 3 27, 12 1, 22 3, 29 4, 35 2, 43 2

regions:
  roman_west:
    name: [Roman West, 罗马西部]
    bonus: 4
    territories:
      britannia:
        name: [Britannia, 不列颠尼亚]
        areas: GB IE IM
        anchors: -1.5 52.5, -8 53
      gallia:
        name: [Gallia, 高卢]
        anchors: 0 48, 1 44.5, 5 45, 5 49.5
      hispania:
        name: [Hispania, 西班牙]
        anchors: -7 41, -4 38, -1 41
      italia:
        name: [Italia, 意大利]
        anchors: 9 45.3, 12.5 46, 13 42.5, 16 40.8, 14 37.5, 9 40

  roman_east:
    name: [Roman East, 罗马东部]
    bonus: 4
    territories:
      macedonia:
        name: [Macedonia, 马其顿]
        anchors: 17.5 45, 22 44.5, 22 39.5, 26 42.5
      asia:
        name: [Asia Minor, 小亚细亚]
        anchors: 29 39, 34 39.5, 39 39.8
      syria:
        name: [Syria, 叙利亚]
        anchors: 37.5 35.3, 36 31.5
      aegyptus:
        name: [Aegyptus, 埃及]
        anchors: 31 29.5, 31.5 24.5, 24 30

  germania:
    name: [Germania and Sarmatia, 日耳曼与萨尔马提亚]
    bonus: 3
    territories:
      germania:
        name: [Germania Magna, 大日耳曼尼亚]
        anchors: 9.5 51, 14 50, 19 51.5, 9.3 55.5
      scandia:
        name: [Scandia, 斯堪的亚]
        anchors: 14.5 57.5, 8 59.5, 15 59.5
      sarmatia:
        name: [Sarmatia, 萨尔马提亚]
        anchors: 27 50, 35 50.5, 43 49.5, 42 45

  africa:
    name: [Africa, 阿非利加]
    bonus: 3
    territories:
      mauretania:
        name: [Mauretania, 毛里塔尼亚]
        anchors: -6 32.5, 1 34
      carthago:
        name: [Carthago, 迦太基]
        anchors: 9 34.5, 13 30.5, 18 29
      agisymba:
        name: [Agisymba, 阿吉辛巴]
        anchors: 12 24, 20 21, 10 15, 10 10, 20 11
      aksum:
        name: [Kush and Aksum, 库施与阿克苏姆]
        anchors: 32 18, 30 12, 38 13, 41 9, 47 9

  parthia:
    name: [Parthia and Arabia, 安息与阿拉伯]
    bonus: 3
    territories:
      mesopotamia:
        name: [Mesopotamia, 美索不达米亚]
        anchors: 43 35, 46 32, 45.5 39.5
      parthia:
        name: [Parthia, 安息]
        anchors: 52 34.5, 54 29.5, 59 36, 60 29
      arabia:
        name: [Arabia, 阿拉伯]
        anchors: 42 26.5, 49 24, 45 17, 55 20

  steppe:
    name: [The Steppe, 草原]
    bonus: 3
    territories:
      kangju:
        name: [Kangju, 康居]
        anchors: 55 47, 65 47, 64 41.5, 73 45
      tarim:
        name: [Western Regions, 西域]
        anchors: 79 39, 88 39.5, 84 45, 94 40
      xianbei:
        name: [Xianbei, 鲜卑]
        anchors: 97 47, 106 45, 115 46, 121 46.5

  india:
    name: [India, 印度]
    bonus: 3
    territories:
      kushan:
        name: [Kushan Empire, 贵霜]
        anchors: 68 35.5, 73 32, 68 27.5
      magadha:
        name: [Magadha, 摩揭陀]
        anchors: 78 27, 84 25, 89 24
      satavahana:
        name: [Satavahana, 百乘]
        anchors: 74.5 20.5, 81 18, 78 12, 80.7 7.7

  han:
    name: [Han China and Korea, 汉地与朝鲜]
    bonus: 4
    territories:
      zhongyuan:
        name: [Central Plain, 中原]
        anchors: 106 36.5, 113 35, 117 39.5, 118 35
      shu:
        name: [Ba and Shu, 巴蜀]
        anchors: 104 30.5, 102.5 25, 108 29
      jiangnan:
        name: [Jiangnan, 江南]
        anchors: 118 29.5, 113 28, 112 23.5, 106.5 22
      goguryeo:
        name: [Goguryeo, 高句丽]
        anchors: 126 42, 127.8 36.5

sea_links:
  - [britannia, gallia]
  - [scandia, germania]
  - [scandia, britannia]
  - [hispania, mauretania]
  - [italia, carthago]
  - [macedonia, asia]
  - [aksum, arabia]
  - [arabia, satavahana]
