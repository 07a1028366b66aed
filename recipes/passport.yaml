summary: "A passport or visa photo: 35x45 mm at 300 dpi, on white. The face is not retouched."
phrases:
  says: >-
    (passport|visa) (photo|picture|size), passport, visa, biometric (photo|picture), (护照|签证)[照|照片],
    小(二|两|2)寸[照|照片], 申根签证照[片], 台胞证[照|照片], 港澳通行证[照|照片]
  colors: {blue: '#438edb', red: '#d9001b'}
vars: {backdrop: white}
steps:
  - tool: replace_background
    params: {color: "${backdrop}"}
  # The head is 32 to 34 mm high, where the British range and the usual 70 to 80% overlap.
  - tool: smart_crop
    params: {width: 35mm, height: 45mm, focus: head, fill: 0.73}
output: {format: jpeg, quality: 95, dpi: 300}
checks: {aspect: "35:45", format: jpeg}
