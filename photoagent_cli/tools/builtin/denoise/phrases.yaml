edits:
  - level: strength
    says: denoise, de noise, noise (reduction|removal), despeckle, 降噪, 去噪, 除噪
    faults: >-
      noise, noisy, grain, grainy, graininess, speckle, [jpeg|compression] artifacts, (iso|color|digital) noise,
      噪点, 噪声, 噪音, 杂色, 杂点, 颗粒, 颗粒感, 杂讯
    allows: smooth, smooth out, clean, 多
