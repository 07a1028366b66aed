edits:
  - says: >-
      upscale, up scale, upsample, upsize, upres, enlarge, blow up, super resolution, superres, scale up, magnify, bigger, larger,
      (high|higher|hi|better|more) (res|resolution), high definition, hd, (increase|improve|boost|raise|enhance|up) [the] [photo|image|picture] (resolution|size),
      放大, 超分, 超分辨率, 高清, 高清化, 超清, (提高|提升|增加|增大)[图片|照片](分辨率|解析度|像素|画素), (分辨率|解析度|像素|画素)(提高|提升|调高), 变大, 扩大
    faults: (low|lo|poor) (res|resolution), pixelated, too small, (分辨率|像素)[太|很|有点]低, 太小
    takes: {growth: scale}
    allows: ai, size, resolution, factor, lossless, without losing (quality|detail), 无损, 尺寸, 分辨率
    options: [{says: "best [quality|model], 最佳[模型], 最好的模型", params: {model: best}}]
  - beside: size, resolution, big, large, 分辨率, 尺寸
    says: <times>
    takes: {times: scale}
