edits:
  - says: halftone, halftone dots, newsprint, 半色调, 网点
    level: strength
    options:
      - {says: "coarse, 粗", params: {dots: 40}}
