name: [American Civil War, 美国南北战争]
description:
  - 1861 to 1865. The Union and the Confederacy fight for the border states, the great river and the West.
  - 1861至1865年。联邦与邦联争夺边境各州、密西西比河与西部。
era: acw
counts: { territories: 18, regions: 6 }
atlas: states
bounds: { minLng: -127, maxLng: -65, minLat: 23.5, maxLat: 50.5 }
canvas: { width: 1200, height: 670 }
globe: { center_lng: -94, center_lat: 38 }
areas: US-DC

regions:
  northeast:
    name: [The Northeast, 东北部]
    bonus: 3
    territories:
      new_england:
        name: [New England, 新英格兰]
        areas: US-ME US-NH US-VT US-MA US-RI US-CT
      new_york:
        name: [New York, 纽约]
        areas: US-NY
      pennsylvania:
        name: [Pennsylvania, 宾夕法尼亚]
        areas: US-PA US-NJ US-MD US-DE US-DC

  midwest:
    name: [The Old Northwest, 老西北地区]
    bonus: 3
    territories:
      ohio:
        name: [Ohio, 俄亥俄]
        areas: US-OH US-MI
      illinois:
        name: [Illinois, 伊利诺伊]
        areas: US-IL US-IN
      upper_mississippi:
        name: [Upper Mississippi, 密西西比河上游]
        areas: US-WI US-MN US-IA

  border_states:
    name: [Border States, 边境州]
    bonus: 3
    territories:
      kentucky:
        name: [Kentucky, 肯塔基]
        areas: US-KY US-WV
      missouri:
        name: [Missouri and Kansas, 密苏里与堪萨斯]
        areas: US-MO US-KS

  southeast:
    name: [The Old South, 老南方]
    bonus: 4
    territories:
      virginia:
        name: [Virginia, 弗吉尼亚]
        areas: US-VA
      carolinas:
        name: [The Carolinas, 卡罗来纳]
        areas: US-NC US-SC
      georgia:
        name: [Georgia, 佐治亚]
        areas: US-GA US-FL
      tennessee:
        name: [Tennessee and Alabama, 田纳西与亚拉巴马]
        areas: US-TN US-AL US-MS

  trans_mississippi:
    name: [Trans-Mississippi, 外密西西比]
    bonus: 2
    territories:
      louisiana:
        name: [Louisiana, 路易斯安那]
        areas: US-LA US-AR
      texas:
        name: [Texas, 得克萨斯]
        areas: US-TX US-OK

  west:
    name: [The West, 西部]
    bonus: 3
    territories:
      dakota:
        name: [Dakota and Nebraska, 达科他与内布拉斯加]
        areas: US-ND US-SD US-NE US-MT US-WY
      new_mexico:
        name: [New Mexico and Utah, 新墨西哥与犹他]
        areas: US-NM US-AZ US-UT US-CO
      oregon:
        name: [Oregon and Washington, 俄勒冈与华盛顿]
        areas: US-OR US-WA US-ID
      california:
        name: [California and Nevada, 加利福尼亚与内华达]
        areas: US-CA US-NV

sea_links:
  - [new_england, carolinas]
  - [georgia, louisiana]
  - [ohio, upper_mississippi]
