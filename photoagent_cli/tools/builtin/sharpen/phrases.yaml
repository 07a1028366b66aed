examples:
  - [sharpen, 锐化]
edits:
  - level: strength
    says: >-
      sharper, sharpen, sharpen up, crisper, clearer, unsharp mask, crispen, focus (it|the photo|the image|the picture),
      sharpening, crisp (it|them) up, tack sharp, output sharpening, unsharp, capture sharpening, crisp up,
      tighten up the detail, more bite, add bite, acutance, high pass, pin sharp, razor sharp,
      snap (it|them) into focus, sharpen (it|them|things) up, crispify, edge enhancement, smart sharpen, usm, 锐化,
      清晰化, 加锐, 锐一下, 清晰起来, 输出锐化, 锐利化, 提锐, 突出细节, 纹理增强, 锐一锐, 根根分明, 纤毫毕现, 锐化量,
      锐(个|一下|下|点)化, 加(点|个|些|一下)锐, 锐锐, 上(点|个)锐化, 磨锐, 清清楚楚, 利索, 利落, 有棱有角, usm[锐化],
      智能锐化, (增强|加强|强化|提升|突出|凸显)[一下|下](质感|纹理|轮廓|边缘), 能看清[楚]
    high: >-
      sharp, crisp, clear, crispy, detailed, (in|into) focus, focused, defined, 清晰, 清楚, 锐利, 锐, 分明, 清晰可见,
      清楚可见
    low: soft, 肉, 肉肉, 肉乎乎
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
      not in focus, (back|front) focused, focus is (off|soft), smeary, bleary, soft as butter, off focus, misfocused,
      jittery, shaky hands, 糊, 失焦, 跑焦, 虚焦, 手抖, 抖, 看不清, 看不清楚, 没对上焦, 模糊不清, 模糊(照片|图片|相片),
      拍虚, 拍糊, 糊糊, 对焦不准, 对焦不实, 没对焦, 晃了, 重影, 焦点不实, 对焦没对上, 抖动, 抖动重影, 发虚, 手抖了,
      糊(了吧唧|啦吧唧|不拉几|里糊涂|成一片|成渣|成狗|掉了), 模模糊糊, 朦朦胧胧, 虚(虚|乎乎|影), 拖影, 脱焦,
      对(虚|飞|歪)了, 焦(跑|飞|虚)了, 没(合|对准|对好|对实)焦, 手(晃|滑|没拿稳), 拿不稳, 运动模糊, 发毛
  - params: {deblur: true}
    level: strength
    faults: blur, motion blur, blurriness, focus
    needs: [remove|down|fix]
