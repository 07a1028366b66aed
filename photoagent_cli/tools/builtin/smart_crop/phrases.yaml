takes_over: {crop_resize: [aspect, width, height]}
only_changes: frame
examples:
  - [centre the product, 主体居中]
  - [the product fills 85% of the frame, 主体占画面 85%]
edits:
  - says: >-
      center, centered, recenter, re center, smart crop, auto crop, reframe,
      [leave] [an] (even|equal|consistent|uniform|the same|same) (margins|padding), in the (middle|center), dead center,
      (even|equal) (space|spacing|room|borders) [all around|all round|around|on all sides],
      [in] the same (spot|place|position), align (them|the products),
      [leave] the same (gap|space|room|distance) (around|round) (it|them|each one),
      (into|to) the (middle|center) of the (frame|canvas),
      (bang|slap bang|smack|smack dab|right) in the (middle|center), into the (middle|center), front and center,
      centralize, 居中, 智能裁剪, 自动裁剪, (放|摆|移|挪)[在|到](中间|正中|中央|正中间|中心), 重新构图,
      [四周]留白(均匀|一致|统一), 四周留白, 居正, 四周留[得]一样多, (四周|四边)留(一样|相同)的(边|白|空|边距),
      四周留白一样, 往中间[挪|移|放|靠], 位置(一致|统一|对齐), 对齐, 统一位置, 置中,
      (放|摆|移)[在|到]画面(中间|正中|中央|正中间|中心), 在(中间|正中|正中间|中央), 二次构图, 高度位置(一样|一致),
      (自动|智能)(裁切|裁剪|裁)到, 自动裁切, 构[一]下图, (上下|左右|两边|四周)留的(空|白)一样多, 居(个|一下|下)中,
      (往|向|朝)(中间|中心|正中|当中)(挪|移|靠|放|摆|拢)[一挪|一移|一靠|挪|靠|拢],
      (搁|挪|移|摆|放|拉|调|归|对|回|怼)(在|到|回|准)[画面|图片|图](当中|正当中|正中心|c位|中轴线), 归中, 对中,
      不偏不倚, 站c位
    takes: &takes {goods: null, width_height: width height, ratio: aspect, inside_margin: fill, share: fill}
    faults: >-
      off center, (not|isnt|arent) (centered|in the middle|in the center), off to (one|the) (side|left|right),
      too far (left|right|to the left|to the right),
      (drifted|drifting|shoved|stuck) (to|off to|over to|on) (one|the) (side|left|right), off centered, uncentered,
      (没|没有|不)(居中|在中间|在正中), 偏了, 偏到一边, 太靠(左|右|边|上|下), 偏(左|右|上|下)[了],
      (跑|歪|偏|挤|缩)到(一边|边上|角上|角落|旁边)[去], 靠边了, 不在正中间, 不在中央, 没对中
    never: [quote, image_file]
    allows: &framing >-
      crop, trim, resize, size, frame, canvas, person, model, fill, filling, occupy, take up, cover, keep, aspect ratio,
      ratio, at least, around, sit, stay, perfectly, height, width, (all|each|every|both) side, all (around|round),
      exactly, dead, nicely, evenly, horizontally, vertically, horizontally and vertically, content, 裁, 裁剪, 剪裁,
      裁切, 尺寸, 比例, 人, 人物, 人像, 占, 占比, 占满, 保持, 构图, 显示, 至少, 以上, 不低于, 统一, 面积, 水平, 垂直,
      水平垂直, 上下左右, 四周, 整个, 内容, 围绕, 放大, 画面
  - says: >-
      (center|centered|centering|crop|cropped|focus|focused) [in] [tight|tighter|close|closer] (on|around|to|in on) [the|their|his|her|each] (face|head),
      face (centered|crop|aware), head and shoulders, headshot crop, center [the|their] (face|head),
      (face|head) centered, (face|head) in the (middle|center), same head size, 以(脸|人脸|头部|面部|头)为中心,
      (脸|人脸|头部|面部)[要|放]居中, 按(人脸|脸)[裁|裁剪], 对准(人脸|脸), 大头照, 按(头|头部)[裁|裁剪|裁切],
      脸在(正中|中间|正中间), 半身特写, 头部[位置]对齐
    params: {focus: head}
    takes: *takes
    allows: *framing
  - &centering
    says: center, centered, 居中
    takes: {thing: target, ratio: aspect}
    needs: [thing]
    never: [goods, caption]
    allows: crop, 裁剪
  # With no verb, "the child in the middle" only says which child.
  - {<<: *centering, says: in the (middle|center), needs: [thing, verb|make|wish|state|keep|sizing]}
  - says: <margin>, breathing room, space
    takes: *takes
    needs: [inside_margin, goods]
    allows: around, all (around|round), (each|every|all) side, leave, 留, 四周, 两边, 周围
  - says: of [the] (frame|canvas|image|picture|photo)
    takes: *takes
    needs: [share, goods]
    never: [place]
    allows: keep, at least
  - says: fill, filling, occupy, take up, coverage, 占, 占比, 占据, 占到, 放大到占
    takes: *takes
    needs: [share]
    allows: *framing
  - says: >-
      larger, bigger, enlarge, fill [up] [most of|more of] the (frame|photo|picture|image), zoom, zoom in, closer,
      close up, crop (to|around|on|in on), crop (tight|tightly|tighter|closer|close|closely) (to|around|on),
      (tight|tighter|close) crop, crop (tight|tightly|closely|tighter),
      take up more [of the (picture|photo|image|frame)|space|room], more prominent, closer in, nearer,
      (doesnt|dont) fill enough of the (image|frame|photo|picture), punch in on, push in on, 放大, 大, 拉近,
      (占满|填满|充满|撑满)[整个]画面, 特写, 更突出, 占得更多, 占比大, 撑大, 放满, 铺满画面, 推近, 推上去, 凑近, 怼近,
      顶满, 塞满, 占满, 撑满, 填满, 占大头
    params: {fill: 0.85}
    takes: *takes
    faults: >-
      too (small|far away), a (bit|little) small, tiny, lost in the frame, swimming in (white|empty|dead|blank) space,
      (lost|drowning) in (white|empty|dead|blank) space, a speck, 太小, (有点|有些)小, 太远, 小得(可怜|看不见|看不清),
      只(占|有)一(小块|丁点|点点), 缩在中间, 离得[太|有点]远
    needs: [goods]
    allows: crop, around, <degree>, 裁剪, 裁
  - says: >-
      放大到(占满|填满|撑满)(整张图|整个画面|画面), fill [up] the frame, crop around (it|them), as (large|big) as possible [without touching the edges],
      (占满|填满|充满|撑满)[整个]画面, 快贴边, 几乎贴边, 尽量放大[但][别出画|不要出画], 尽量大, 撑满
    params: {fill: 0.9}
  - says: >-
      zoom in [on], zoom [in] (to|into), crop (to|around|on|in on), crop (tight|tightly|closely|closer) (to|around|on),
      close up (on|of), (tight|tighter) crop on, enlarge, bigger, larger
    params: {fill: 0.85}
    takes: {thing: target, ratio: aspect}
    needs: [thing]
    never: [orientation, part, caption, sky]
    allows: crop, <degree>
  - {says: "around, 围绕", beside: "crop, crop to, 裁, 裁剪", takes: *takes, needs: [goods, ratio|width_height]}
  - says: >-
      (without|dont|do not|never) (cutting|cut|cropping|crop|chopping|chop|clipping|clip) (off|into|out) [the|any|their|any of the] (product|subject|head|heads|item|people|anyone|faces),
      (without|dont|do not) (cutting|cut|cropping|crop|chopping) [the|any|their|anyones] (product|subject|head|heads|item|faces) off,
      (keep|keeping) the (whole|entire|full) (product|subject|item|person) [in frame|in the frame|visible|in view|in shot],
      (keep|keeping) the (product|subject|item|person) (in frame|in the frame|in view|in shot),
      (dont|do not|without) (chop|cut|crop|chopping|cutting|cropping) (the handles|the edges|the top|the bottom|the feet|the legs|any part|bits) off,
      (so|make sure) (heads|faces|nothing) (dont|doesnt) get (cut|cropped|chopped) [off],
      so (they|it) (dont|doesnt) get (cut|cropped|chopped) [off],
      (不要|别|不能)(裁|切|剪)(到|掉)(产品|商品|主体|人|头|脸|人物),
      (产品|商品|主体|人物)[要](完整|不要被裁|别被裁|不能被裁)[保留|显示],
      (不要|别|不能)把(产品|商品|主体|人|头|脸|东西)(裁|切|剪)(掉|到|没)[了],
      (脸|头|人|头顶)(别|不要|不能)(切|裁|剪)[到|掉], 头[和|跟]脚都要在, (别|不要)(裁|切)(产品|商品|主体)
    only_with: [crop_resize aspect, crop_resize width height]
    anywhere: true
  - says: less (empty|blank|white|dead) space, (留白|空白)[再]少(一点|一些|点|些)
    faults: too much [empty|blank|white|dead] space, 留白太多, 空白太多, (两边|四周|周围|上下)太空
    params: {fill: 0.9}
    takes: {goods: null}
    allows: around, 四周, 周围
  - says: >-
      (some|a little|a bit of|a small|a little bit of) (margin|padding|breathing room|white space|space),
      [leave] more (margin|space|room|padding|breathing room), too tight, touches the edges, too close to the edge,
      [more] room (above|around), (some|a bit of|a little) air, room to breathe, (bigger|wider|larger) margins,
      (a little|some|a bit of) (headroom|room above the head), elbow room, wiggle room, too cramped,
      (less|not so) cramped, (loosen|open up) the (crop|framing), 多留[点|些]白, 留白多,
      留[点|些|一点|一些](白|边|空间|边距), 多留[点|些|一点]空[间|白], 留[点|些]空, (别|不要)贴边, 太满, 呼吸感,
      [留点|留些]余地, 太挤, 留白(多|大), 头顶留[点|些]空, [产品|商品|主体|东西]离边[上|缘]太近,
      (四周|周围|边上)空[一点|一些|点|些], (边缘|四周|周围|边上)留[一]点(空隙|空间|距离),
      [leave] (a little|a small|a bit of a) gap [round|around] [the edge], (别|不要|不用)[那么|太]顶天立地,
      (别|不要)(撑|塞|顶|占|挤)[得](太|那么)满, 透(点|口)气, 留(点|些|出点)(余量|富余|富裕|空隙|空当|空档|边儿),
      (四周|周围|边上)(松|宽松|宽敞|松快)[一点|点|些]
    params: {fill: 0.85}
    takes: {goods: null}
    allows: around, all (around|round), leave, edge, 四周, 周围, 四边
    options: &roomier
      - says: >-
          [leave] more (margin|space|room|padding|breathing room), zoom out, too tight, smaller, too (big|large),
          (bigger|wider|larger) margins, 多留[点|些]白, 留白多, 小, 缩小, 太大, 太挤
        times: {fill: 0.85}
  - says: smaller, too (big|large), 小, 缩小, 太大
    params: {fill: 0.85}
    takes: {goods: null}
    needs: [goods]
    never: [caption]
    options: *roomier
  - says: >-
      baseline, base line, (same|common|one) (line|ground line|floor line|level|bottom line),
      line [them|these|everything] [all] up, (align|line up) the (bottoms|bases), line the (bottoms|bases) [of the products] up, bottom aligned,
      (align|aligned) (at|to|along|on) the bottom, [at] the same height, shelf line, bottoms (line up|aligned|level),
      stand (level|evenly|in a row),
      基线, 底线, (底部|底边|底端|下沿)[要|都]对齐, 对齐(底部|底边), 同一(水平线|条线|高度|条水平线), 摆成一排, 一样高,
      底端齐平, 底部齐平, 落在一条线上, 站在一条线上, 下沿齐平
    params: {baseline: 0.9}
    takes: {goods: null}
    allows: >-
      same, the same, common, shared, consistent, align, stand, sit, rest, line, up, 对齐, 统一, 同一, 同一条, 站, 摆,
      落, 一致
  - says: >-
      (same|consistent|uniform|equal) (size|scale) in [the|each|every] (frame|photo|shot|image),
      (same|consistent|uniform) (framing|scale|composition), same crop (on|for) (everyone|all|each|every one),
      [the] same (size|scale) and (position|placement|spot), [the] same (position|placement) and (size|scale),
      (产品|商品|主体)[的]大小[要|都](一致|统一|一样), 统一(产品|商品|主体)[的]大小, 构图(一致|统一), 统一构图
    params: {fill: 0.85}
    takes: {goods: null}
  - says: &larger larger, bigger, too small, less (margin|space|padding), 大, 放大, 太小, 留白少
    amends: fill
    takes: {goods: null}
    options: [{says: *larger, times: {fill: 1.08}}]
  - {says: "smaller, zoom out, too (big|large), 小, 缩小, 太大", amends: fill, options: *roomier}
  - says: >-
      [the] same size, equal size, 一样大, 大小(一致|一样|统一|差不多|相同)
    params: {fill: 0.85}
    takes: {goods: null}
    needs: [goods]
  - says: around [the|their|his|her|each] (face|head)
    beside: crop, <ratio>, <width_height>
    params: {focus: head}
    takes: *takes
