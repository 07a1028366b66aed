edits:
  - level: strength
    says: sharper, sharpen, sharpen up, crisper, clearer, unsharp mask, crispen, focus (it|the photo|the image|the picture), 锐化, 清晰化
    high: sharp, crisp, clear, crispy, detailed, (in|into) focus, focused, defined, 清晰, 清楚, 锐利, 锐
    low: soft, 肉
    names: sharpness, clarity, detail, definition, crispness, texture, 清晰度, 锐度, 细节, 纹理
    allows: edges, focus, quality, 边缘
  - params: {deblur: true}
    level: strength
    says: deblur, de blur, unblur, refocus, 去模糊, 去抖
    low: blurry, blurred, fuzzy, 模糊, 虚
    faults: out of focus, unfocused, unclear, shaky, camera shake, missed focus, 糊, 失焦, 跑焦, 虚焦, 手抖, 抖, 看不清, 看不清楚, 没对上焦, 模糊不清, 模糊(照片|图片|相片), 拍虚
  - params: {deblur: true}
    level: strength
    faults: blur, motion blur, blurriness, focus
    needs: [remove|down|fix]
