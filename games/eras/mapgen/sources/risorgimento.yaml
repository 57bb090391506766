name: [Italian Unification, 意大利统一]
description:
  - 1859 to 1871. Piedmont, Austria, the Pope and the Bourbons contend for a peninsula that would be a nation.
  - 1859至1871年。皮埃蒙特、奥地利、教皇与波旁王朝，争夺这个即将成为国家的半岛。
era: risorgimento
counts: { territories: 14, regions: 6 }
atlas: 10m
bounds: { minLng: 5.5, maxLng: 19.5, minLat: 36.2, maxLat: 47.5 }
canvas: { width: 1000, height: 1080 }
globe: { center_lng: 12.5, center_lat: 42 }
areas: IT SM VA

regions:
  piedmont_sardinia:
    name: [Kingdom of Sardinia, 撒丁王国]
    bonus: 2
    territories:
      piedmont:
        name: [Piedmont, 皮埃蒙特]
        anchors: 7.6 45.1, 8.3 45.9, 8.5 45.3, 8.8 44.8, 7.8 44.2, 9.2 44.45, 9.65 44.25
      sardinia:
        name: [Sardinia, 撒丁岛]
        anchors: 9 40.5, 9 39.4

  lombardy_venetia:
    name: [Lombardy-Venetia, 伦巴第-威尼西亚]
    bonus: 3
    territories:
      lombardy:
        name: [Lombardy, 伦巴第]
        anchors: 9 45.8, 9.2 45.35, 10 45.3, 10.2 45.8, 10 46.25, 10.7 45.15
      venetia:
        name: [Venetia, 威尼西亚]
        anchors: 11.1 45.5, 11.1 46.2, 11.7 45.15, 12.3 45.7, 13.1 46.1

  central_duchies:
    name: [Central Duchies, 中部诸公国]
    bonus: 3
    territories:
      emilia:
        name: [Parma and Modena, 帕尔马与摩德纳]
        anchors: 9.6 44.85, 10.2 44.75, 10.85 44.7, 10.6 44.35, 10.05 44.3
      tuscany:
        name: [Tuscany, 托斯卡纳]
        anchors: 10.55 43.85, 11.3 43.85, 11.75 43.5, 11.5 43, 11.3 42.65, 10.7 43.1

  papal_states:
    name: [Papal States, 教皇国]
    bonus: 3
    territories:
      romagna:
        name: [Romagna, 罗马涅]
        anchors: 11.4 44.45, 11.8 44.75, 12.05 44.2, 12.4 44
      umbria:
        name: [Umbria and the Marches, 翁布里亚与马尔凯]
        anchors: 12.75 43.65, 13.3 43.4, 12.45 43.1, 13.45 43, 12.75 42.7
      latium:
        name: [Latium, 拉齐奥]
        anchors: 12 42.45, 12.5 41.9, 12.75 42.15, 13.1 41.6

  naples:
    name: [Naples, 那不勒斯]
    bonus: 3
    territories:
      abruzzi:
        name: [Abruzzi, 阿布鲁齐]
        anchors: 13.75 42.6, 13.45 42.2, 14.2 42.1, 14.6 41.7
      campania:
        name: [Campania, 坎帕尼亚]
        anchors: 13.85 41.4, 14.4 41, 15 40.95, 15.25 40.35
      apulia:
        name: [Apulia and Lucania, 阿普利亚与卢卡尼亚]
        anchors: 15.5 41.5, 16.6 41, 16 40.5, 18 40.4

  sicily:
    name: [Sicily and Calabria, 西西里与卡拉布里亚]
    bonus: 2
    territories:
      calabria:
        name: [Calabria, 卡拉布里亚]
        anchors: 16.3 39.55, 16.5 38.9, 15.95 38.2
      sicily:
        name: [Sicily, 西西里]
        anchors: 13.2 37.8, 14.6 37.3, 15.1 38

sea_links:
  - [piedmont, sardinia]
  - [sardinia, latium]
  - [sicily, campania]
  - [sicily, calabria]
  - [venetia, umbria]
