adds_up: [scale]
examples:
  - [upscale 2x, 放大两倍]
edits:
  - says: >-
      upscale, up scale, upsample, upsize, upres, enlarge, blow up, super resolution, superres, scale up, magnify,
      bigger, larger, (high|higher|hi|better|more) (res|resolution), high definition, hd,
      (increase|improve|boost|raise|enhance|up) [the] [photo|image|picture] (resolution|size), up res, uprez, super res,
      ai upscale, blow (it|them|this) up, (more|extra) pixels, hi def, double (it|them|the size|the resolution),
      upscaler, upsampled, increase the pixel count, uhd, ultra hd,
      (beef|bump|pump|ramp|crank|jack) up the (resolution|res|pixels), upscaled, up rez, up sample, gigapixel, esrgan,
      interpolate up, 放大, 超分, 超分辨率, 高清, 高清化, 超清,
      (提高|提升|增加|增大)[图片|照片](分辨率|解析度|像素|画素), (分辨率|解析度|像素|画素)(提高|提升|调高), 变大, 扩大,
      高清修复, 无损放大, 超分辨, 画质修复, 扩大尺寸, 放大尺寸, 超高清, 像素放大, 分辨率翻倍, ai放大, 智能放大,
      高清一下, 提高[一下|下]分辨率, 提升[一下|下]分辨率, 拉高清, 转高清, 变清变大, 放(个|一下|下)大, 放放大,
      (补|加|拉|提|升)(点|些|一下|下)(像素|分辨率), (像素|分辨率)(拉|补|提|加)(高|上去|上来|起来), 插值放大, 超采样,
      升采样, 上采样, 蓝光画质
    faults: >-
      (low|lo|poor) (res|resolution), pixelated, too small, too few pixels, (resolution|res) is [too] low,
      postage stamp (size|sized), thumbnail sized, potato quality, jaggy, jaggies, (分辨率|像素)[太|很|有点]低, 太小,
      (分辨率|像素)不够[高], 低清, 渣画质, (像素|分辨率|画质)[太|很|有点|好](渣|烂|感人|拉胯), 座机画质, 全损画质,
      电子包浆, (图|图片)小得可怜, 全是(锯齿|像素块)
    takes: {growth: scale}
    allows: >-
      ai, size, resolution, factor, lossless, without losing (quality|detail), for (the zoom feature|zoom|zooming),
      poster, poster size, big print, large print, without (going|getting|looking) (pixelated|blurry|blocky|fuzzy),
      original, current, print, 无损, 尺寸, 分辨率, 海报, 原来, 原图, 原先, 原本, 原始, 现有, 像素, 长宽, 宽高, 打印,
      清晰度
    options: [{says: "best [quality|model], 最佳[模型], 最好的模型", params: {model: best}}]
  - beside: size, resolution, big, large, 分辨率, 尺寸
    says: <times>
    takes: {times: scale}
