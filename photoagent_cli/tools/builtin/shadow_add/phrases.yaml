only_changes: background
examples:
  - [add a soft shadow, 加柔和的阴影]
  - [add a reflection, 加倒影]
edits:
  - says: >-
      shadow, contact shadow, ground (it|them), ambient occlusion, anchor (it|them), base shadow, floor shadow,
      ground shadow, 阴影, 影子, 投影, 接触阴影, 落地影, 底影, 地影, 落影, 地面阴影, 地面投影
    level: strength
    faults: floating, 悬空, 飘着, 飘在空中
    takes: {goods: null}
    allows: &under >-
      under, underneath, beneath, below, natural, realistic, ground, floor, cast, bottom, base, small, studio, create,
      grounding, glossy, shiny, mirrored, polished, surface, table, tabletop, diffuse, diffused, believable, convincing,
      tiny, behind, offset, depth, for depth, hard, crisp, sharp edged, so (it|they) (doesnt|dont) float, plant, tuck,
      pool, ground plane, wispy, feathered, grounded, lifelike, around,
      自然, 真实, 底部, 下方, 下面, 底下, 地面, 脚下, 立体感,
      桌面, 台面, 镜面, 落地, 落地的, 一层, 一片, 一小片, 一抹, 垫, 衬, 投, 投下, 落, 落下, 脚底, 底座, 身下, 下边,
      下头, 水面, 玻璃, 亮面, 台子, 地板, 地上, 接地, 逼真, 轻柔, 虚虚
    never: [tonal]
    adds: true
    options: &soft
      - {says: "soft, light, 柔和, 淡, 浅, 浅浅"}
      - {says: "not too (dark|harsh|hard|black), (别|不要)太(黑|深|硬)", params: {strength: 30}}
  - says: shadow
    level: strength
    takes: {goods: null}
    allows: *under
    options: *soft
    needs: [tonal, add|remove|not|goods]
    never: [up, down]
    adds: true
  - says: >-
      drop shadow, dropshadow, (float|floating|hover|hovering) (effect|shadow), make (it|them) (float|hover), 悬浮阴影,
      悬浮[效果|感], 下拉阴影, 轮廓阴影, 外阴影, 投射阴影
    params: {kind: drop}
    adds: true
    level: strength
    takes: {goods: null}
    allows: *under
    options: *soft
  - says: >-
      reflection, mirror (reflection|effect), mirrored (floor|surface), reflective (floor|surface), mirror finish,
      glass (floor|table) (effect|reflection), wet floor (look|effect), 倒影, 镜面倒影, 镜面反射, 镜面效果,
      (反光|镜面|反射)倒影, 镜面[的]反光[效果], 镜像倒影, 反射效果, 倒映[效果], 玻璃反光效果
    params: {kind: reflection}
    adds: true
    level: strength
    takes: {goods: null}
    allows: *under
    options: *soft
  - says: >-
      (keep|keeping|preserve|preserving|retain|retaining|leave|leaving) [the|its|their|my] [own|original|natural|real|existing] shadow [in|intact|alone|as is|as it is],
      (with|use) [the|its|their] (own|original|real|existing) shadow,
      (dont|do not|without) (lose|remove|losing|removing) [the|its] [original|natural] shadow,
      (dont|do not|without) (lose|remove|losing|removing) [the|its] (real|own|existing) shadow,
      (保留|留着|留下|保持|带上|带)[产品|商品|它][原来|原本|原有|原|自然|真实|本来|自己|原图][的](影子|阴影|投影),
      [原来|原本|原有|原|自然|真实|本来|原图][的](影子|阴影|投影)[要|得|也|也要](保留|留着|留下|别去掉|不要去掉|别丢|不要丢|别抠掉),
      [鞋|产品|商品][底下|下面][原来|原本|原有|本来][的](影子|阴影|投影)(给我留着|得留着|别弄没[了]|不要弄没[了]|别弄丢[了])
    params: {kind: natural}
    only_with: [replace_background, remove_background]
    anywhere: true
  - beside: shadow, 阴影, 影子, 投影
    amends: true
    level: strength
    says: darker, darken, deeper, 加深
    less: softer, soften, lighter, lighten, fainter
    high: dark, harsh, hard, strong, heavy, 深, 黑, 暗, 硬
    low: faint, 淡, 浅, 柔和
