examples:
  - [remove the noise, 降噪]
edits:
  - level: strength
    says: >-
      denoise, de noise, noise (reduction|removal), despeckle, nr, degrain, de grain, deblock, clean up the compression,
      grain removal, 降[一下|下|点]噪, 去噪, 除噪, 消噪, 降个噪, 抑噪, 去[一下|下|个]噪, 除[一下|下]噪
    faults: >-
      noise, noisy, grainy, graininess, speckle, [jpeg|compression] artifacts, (iso|color|digital) noise,
      high iso [noise|grain], (chroma|luminance|sensor) noise, speckled, blocky, blockiness, 噪点, 噪声, 噪音, 杂色,
      杂点, 杂讯, 高感, 高感噪点, 彩噪, 麻点, 雪花点, 压缩痕迹, 网纹, 压缩色块, 热噪[点], 底噪, 亮度噪点, 色彩噪点
    allows: &cleaning >-
      smooth, smooth out, out, clean, night, low light, awful, terrible, bad, horrible, long exposure, 多, 夜景, 夜拍,
      暗光, 晚上, 严重, 明显, 长曝[光], 暗部, 星空, 高iso
  # Grain is as often wanted as not.
  - {level: strength, faults: "grain, 颗粒, 颗粒感", allows: *cleaning, needs: [remove|down|too|state|fix|not]}
