examples:
  - [sharpen, 锐化]
edits:
  - level: strength
    says: >-
      sharper, sharpen, sharpen up, crisper, clearer, unsharp mask, crispen, focus (it|the photo|the image|the picture),
      sharpening, crisp (it|them) up, tack sharp, output sharpening, unsharp, capture sharpening, crisp up,
      tighten up the detail, more bite, add bite, acutance, high pass, pin sharp, razor sharp, 锐化, 清晰化, 加锐,
      锐一下, 清晰起来, 输出锐化, 锐利化, 提锐, 突出细节, 纹理增强, 锐一锐, 根根分明, 纤毫毕现, 锐化量
    high: sharp, crisp, clear, crispy, detailed, (in|into) focus, focused, defined, 清晰, 清楚, 锐利, 锐
    low: soft, 肉
    names: >-
      sharpness, clarity, detail, definition, crispness, texture, micro contrast, structure, fine detail, 清晰度, 锐度,
      细节, 纹理, 锐利度, 质感
    allows: edges, focus, quality, hard, 边缘
  - params: {deblur: true}
    level: strength
    says: deblur, de blur, unblur, refocus, 去模糊, 去抖
    low: blurry, blurred, fuzzy, 模糊, 虚
    faults: >-
      out of focus, unfocused, unclear, shaky, camera shake, missed focus, motion blurred, shaken, smeared,
      not in focus, (back|front) focused, focus is (off|soft), 糊, 失焦, 跑焦, 虚焦, 手抖, 抖, 看不清, 看不清楚,
      没对上焦, 模糊不清, 模糊(照片|图片|相片), 拍虚, 拍糊, 糊糊, 对焦不准, 对焦不实, 没对焦, 晃了, 重影, 焦点不实,
      对焦没对上, 抖动, 抖动重影, 发虚, 手抖了
  - params: {deblur: true}
    level: strength
    faults: blur, motion blur, blurriness, focus
    needs: [remove|down|fix]
