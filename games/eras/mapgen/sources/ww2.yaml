name: [World War II, 第二次世界大战]
description:
  - 1939 to 1945. The Axis and the Allies fight across Europe, Africa, Asia and two oceans.
  - 1939至1945年。轴心国与同盟国的战火燃遍欧洲、非洲、亚洲和两大洋。
era: ww2
counts: { territories: 35, regions: 8 }
bounds: { minLng: -169, maxLng: 191, minLat: -50, maxLat: 85 }
canvas: { width: 1600, height: 780 }
globe: { center_lng: 25, center_lat: 35, altitude: 2.2 }
wilds: -75 6, -65 7, -50 -8, -42 -8, -65 -30, -45 66, -40 76, -19 65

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
        anchors: -105 57, -110 70.5, -72 68
      western_us:
        name: [Western US, 美国西部]
        areas: US
        anchors: -118 44, -104 44, -104 33
      eastern_us:
        name: [Eastern US, 美国东部]
        areas: US
        anchors: -88 43, -87 33, -75 42
      mexico:
        name: [Mexico, 墨西哥]
        areas: MX GT BZ HN SV NI CR PA CU HT DO JM PR
        anchors: -102 23, -78 21.5, -71 19

  western_europe:
    name: [Western Europe, 西欧]
    bonus: 3
    territories:
      britain:
        name: [Britain, 不列颠]
        areas: GB IE IM
        anchors: -1.5 52.5, -8 53
      france:
        name: [France, 法国]
        areas: FR BE LU CH
        marker: 2.2 46.8
      iberia:
        name: [Iberia, 伊比利亚]
        areas: ES PT AD

  central_europe:
    name: [Central and Northern Europe, 中欧与北欧]
    bonus: 5
    territories:
      germany:
        name: [Germany, 德国]
        areas: DE NL AT CZ DK LI
      italy:
        name: [Italy, 意大利]
        areas: IT SM VA
      scandinavia:
        name: [Scandinavia, 斯堪的纳维亚]
        areas: NO SE FI AX
        anchors: 15 61
      poland:
        name: [Poland, 波兰]
        areas: PL LT LV EE BY
      balkans:
        name: [Balkans, 巴尔干]
        areas: SK HU RO BG GR AL MK RS ME BA HR SI
        anchors: 21 42.6

  soviet_union:
    name: [Soviet Union, 苏联]
    bonus: 4
    territories:
      ukraine:
        name: [Ukraine, 乌克兰]
        areas: UA MD RU GE AM AZ
        anchors: 32 49, 40.5 45, 34 45.2
      russia:
        name: [Russia, 俄罗斯]
        areas: RU
        anchors: 35 56, 44 52, 47 47.5, 50 62, 35 66
      turkestan:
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

  africa_middle_east:
    name: [Africa and the Middle East, 非洲与中东]
    bonus: 5
    territories:
      north_africa:
        name: [North Africa, 北非]
        areas: MA EH DZ TN
      egypt:
        name: [Libya and Egypt, 利比亚与埃及]
        areas: LY EG
      west_africa:
        name: [French West Africa, 法属西非]
        areas: MR SN GM GW GN SL LR CI ML BF GH TG BJ NE NG
      east_africa:
        name: [East Africa, 东非]
        areas: SD SS ER ET DJ SO KE UG TZ
        anchors: 45 9.5
      central_africa:
        name: [Equatorial Africa, 赤道非洲]
        areas: TD CM CF GQ GA CG CD RW BI
      southern_africa:
        name: [Southern Africa, 南部非洲]
        areas: AO ZM MW MZ ZW NA BW ZA LS SZ MG
        anchors: 25 -22, 47 -19
      middle_east:
        name: [Middle East, 中东]
        areas: TR SY LB IL PS JO IQ KW SA YE OM AE QA IR CY
        anchors: 44 30, 27.3 41.4

  china:
    name: [China, 中国]
    bonus: 3
    territories:
      north_china:
        name: [North China, 华北]
        areas: CN
        anchors: 116 38, 108 39, 118 34
      south_china:
        name: [South China, 华南]
        areas: CN HK MO
        anchors: 118 28, 110 30, 104 29, 104 24
      west_china:
        name: [Inner Asia, 内亚]
        areas: CN MN
        anchors: 85 42, 85 32, 95 35, 97 41, 94 29.5

  japan:
    name: [Japan and Its Conquests, 日本及其占领区]
    bonus: 3
    territories:
      japan:
        name: [Japan, 日本]
        areas: JP
        anchors: 138 36, 131 32.5, 143 43.5
      manchuria:
        name: [Manchuria and Korea, 中国东北与朝鲜]
        areas: CN KP KR
        anchors: 124 43, 124 49
      philippines:
        name: [Philippines, 菲律宾]
        areas: PH
        anchors: 121 16, 125 7.5

  south_asia_pacific:
    name: [South Asia and the Pacific, 南亚与太平洋]
    bonus: 4
    territories:
      india:
        name: [British India, 英属印度]
        areas: IN PK BD NP BT LK AF
        anchors: 77 34
      indochina:
        name: [Indochina, 印度支那]
        areas: MM TH LA KH VN MY SG
      east_indies:
        name: [East Indies, 东印度群岛]
        areas: ID BN TL
        anchors: 114 -1, 102 -1.5, 110 -7.3, 120 -2, 138 -4, 125.5 -8.9
      australia:
        name: [Australasia, 澳大拉西亚]
        areas: AU NZ PG
        anchors: 134 -25, 144 -6, 171 -43.7, 176 -39

sea_links:
  - [alaska, soviet_far_east]
  - [canada, britain]
  - [western_us, japan]
  - [britain, france]
  - [britain, scandinavia]
  - [germany, scandinavia]
  - [iberia, north_africa]
  - [italy, egypt]
  - [japan, manchuria]
  - [japan, philippines]
  - [philippines, east_indies]
  - [indochina, east_indies]
  - [east_africa, middle_east]
  - [japan, soviet_far_east]
