examples:
  - [remove the noise, 降噪]
edits:
  - level: strength
    says: >-
      denoise, de noise, noise (reduction|removal), despeckle, nr, degrain, de grain, deblock, clean up the compression,
      grain removal, de speckle, noise (cleanup|suppression), chroma smoothing, 降[一下|下|点]噪, 去噪, 除噪, 消噪,
      降个噪, 抑噪, 去[一下|下|个]噪, 除[一下|下]噪, 降降噪, 去去噪, (压|消|除|抑)(个|一下|下|点)噪, 减噪, 磨噪, 降噪点
    faults: >-
      noise, noisy, grainy, graininess, speckle, [jpeg|compression] artifacts, (iso|color|digital) noise,
      high iso [noise|grain], (chroma|luminance|sensor) noise, speckled, blocky, blockiness, splotchy, speckly,
      snowy noise, mosquito noise, (luma|read|shadow) noise, iso grain, fizz, 噪点, 噪声, 噪音, 杂色, 杂点, 杂讯, 高感,
      高感噪点, 彩噪, 麻点, 雪花点, 压缩痕迹, 网纹, 压缩色块, 热噪[点], 底噪, 亮度噪点, 色彩噪点, 噪, 噪波, 色噪, 杂斑,
      彩色(噪点|斑点|杂点), 沙沙的, 麻麻(点点|赖赖), 坏点, 蚊噪, 压缩噪点
    allows: &cleaning >-
      smooth, smooth out, out, clean, night, low light, awful, terrible, bad, horrible, long exposure, mess, iron out,
      buff out, scrub, riddled with, full of, crawling with, 多, 夜景, 夜拍, 暗光, 晚上, 严重, 明显, 长曝[光], 暗部,
      星空, 高iso, 满天飞, 满屏, 一堆, 一大堆, 一片, 密密麻麻, 抹一抹, 磨一磨, 扫一扫, 压住, 干净
  # Grain is as often wanted as not.
  - {level: strength, faults: "grain, 颗粒, 颗粒感", allows: *cleaning, needs: [remove|down|too|state|fix|not]}
