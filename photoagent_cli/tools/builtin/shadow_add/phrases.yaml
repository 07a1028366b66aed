only_changes: background
edits:
  - says: shadow, contact shadow, 阴影, 影子, 投影, 接触阴影
    level: strength
    takes: {goods: null}
    allows: &under under, underneath, beneath, below, natural, realistic, ground, floor, cast, bottom, 自然, 真实, 底部, 下方, 下面, 底下, 地面
    never: [tonal]
    adds: true
    options: [&soft {says: "soft, light, 柔和, 淡, 浅"}]
  - {says: shadow, level: strength, takes: {goods: null}, allows: *under, options: [*soft], needs: [tonal, add|remove|not|goods]}
  - {says: "drop shadow, dropshadow, 悬浮阴影", params: {kind: drop}, adds: true, level: strength, takes: {goods: null}, allows: *under, options: [*soft]}
  - says: reflection, mirror (reflection|effect), 倒影, 镜面倒影, 镜面反射
    params: {kind: reflection}
    adds: true
    level: strength
    takes: {goods: null}
    allows: *under
    options: [*soft]
  - beside: shadow, 阴影, 影子, 投影
    amends: true
    level: strength
    says: darker, darken, deeper, 加深
    less: softer, soften, lighter, lighten, fainter
    high: dark, harsh, hard, 深, 黑, 暗, 硬
    low: faint, 淡, 浅, 柔和
