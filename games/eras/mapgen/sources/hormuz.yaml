name: [Strait of Hormuz, 霍尔木兹海峡]
description:
  - The narrow gate of the Gulf. Ports, islands and desert coasts face each other across the tanker lanes.
  - 海湾的咽喉。港口、岛屿与沙漠海岸，隔着油轮航道彼此相望。
era: custom
counts: { territories: 24, regions: 5 }
atlas: 10m
bounds: { minLng: 49, maxLng: 60, minLat: 22.5, maxLat: 28 }
canvas: { width: 1200, height: 665 }
globe: { center_lng: 54.5, center_lat: 25.3 }
framed: true
wilds: 48.6 24.6, 49 22.6, 51 22.2, 53 22.4, 54.8 22.3, 57 22.1, 58.9 22.2, 51.6 28.4, 58 28.5, 60 27.8, 60.3 26.5

regions:
  western_gulf:
    name: [Western Gulf, 海湾西部]
    bonus: 3
    territories:
      dammam:
        name: [Dammam, 达曼]
        areas: SA
        anchors: 49.7 26.4
      al_ahsa:
        name: [Al-Ahsa, 哈萨]
        areas: SA
        anchors: 49.7 25.1, 49.8 24.2
      jafurah:
        name: [Jafurah, 贾富拉]
        areas: SA
        anchors: 51 23.9, 50.4 23.2, 51.7 23.1
      bahrain:
        name: [Bahrain, 巴林]
        areas: BH
      qatar:
        name: [Qatar, 卡塔尔]
        areas: QA

  emirates:
    name: [The Emirates, 阿联酋]
    bonus: 4
    territories:
      al_dhafra:
        name: [Al Dhafra, 宰夫拉]
        areas: AE
        anchors: 52.5 23.7, 53.4 23.3
      abu_dhabi:
        name: [Abu Dhabi, 阿布扎比]
        areas: AE
        anchors: 54.5 24.2, 54.4 23.4
      al_ain:
        name: [Al Ain, 艾因]
        areas: AE
        anchors: 55.5 24.15, 55.2 23.4
      dubai:
        name: [Dubai, 迪拜]
        areas: AE
        anchors: 55.3 25, 55.55 25.25
      fujairah:
        name: [Fujairah, 富查伊拉]
        areas: AE
        anchors: 56.2 25.15, 56 25.65

  oman:
    name: [Oman, 阿曼]
    bonus: 3
    territories:
      sohar:
        name: [Sohar, 苏哈尔]
        areas: OM
        anchors: 56.5 24.4, 57.1 23.85
      ibri:
        name: [Ibri, 伊卜里]
        areas: OM
        anchors: 56.1 23.7, 56.3 23
      nizwa:
        name: [Nizwa, 尼兹瓦]
        areas: OM
        anchors: 57.5 23
      muscat:
        name: [Muscat, 马斯喀特]
        areas: OM
        anchors: 58 23.6, 58.7 23.1

  persian_coast:
    name: [Persian Coast, 波斯海岸]
    bonus: 3
    territories:
      asaluyeh:
        name: [Asaluyeh, 阿萨卢耶]
        areas: IR
        anchors: 52.3 27.75, 52.9 27.4
      lamerd:
        name: [Lamerd, 拉梅尔德]
        areas: IR
        anchors: 53.6 27.1, 53.5 27.7
      lar:
        name: [Lar, 拉尔]
        areas: IR
        anchors: 54.5 27.65, 55.1 27.6
      bandar_lengeh:
        name: [Bandar Lengeh, 伦格港]
        areas: IR
        anchors: 54.5 26.8, 55.1 26.85

  strait:
    name: [The Strait and Makran, 海峡与莫克兰]
    bonus: 5
    territories:
      musandam:
        name: [Musandam, 穆桑代姆]
        areas: OM
        anchors: 56.22 26.05
      qeshm:
        name: [Qeshm, 格什姆岛]
        areas: IR
        anchors: 55.9 26.8, 55.5 26.65, 56.15 26.93
      bandar_abbas:
        name: [Bandar Abbas, 阿巴斯港]
        areas: IR
        anchors: 55.8 27.3, 56.4 27.5
      minab:
        name: [Minab, 米纳卜]
        areas: IR
        anchors: 57.2 27.3, 57.3 26.6
      bashagard:
        name: [Bashagard, 巴沙格尔德]
        areas: IR
        anchors: 58.4 27.3, 59.2 27, 58.4 26.6
      jask:
        name: [Jask, 贾斯克]
        areas: IR
        anchors: 57.7 25.85, 59 25.75

sea_links:
  - [dammam, bahrain]
  - [bahrain, qatar]
  - [qatar, al_dhafra]
  - [qatar, lamerd]
  - [dammam, asaluyeh]
  - [bahrain, asaluyeh]
  - [qatar, abu_dhabi]
  - [dubai, bandar_lengeh]
  - [qeshm, bandar_lengeh]
  - [qeshm, bandar_abbas]
  - [qeshm, musandam]
  - [musandam, minab]
  - [fujairah, jask]
  - [sohar, jask]
  - [muscat, jask]
  - [abu_dhabi, bandar_lengeh]
  - [dubai, qeshm]
  - [al_dhafra, lamerd]
