edits:
  - level: strength
    says: denoise, de noise, noise (reduction|removal), despeckle, 降[一下|下|点]噪, 去噪, 除噪
    faults: >-
      noise, noisy, grainy, graininess, speckle, [jpeg|compression] artifacts, (iso|color|digital) noise,
      噪点, 噪声, 噪音, 杂色, 杂点, 杂讯
    allows: &cleaning smooth, smooth out, out, clean, 多
  # Grain is as often wanted as not.
  - {level: strength, faults: "grain, 颗粒, 颗粒感", allows: *cleaning, needs: [remove|down|too|state|fix|not]}
