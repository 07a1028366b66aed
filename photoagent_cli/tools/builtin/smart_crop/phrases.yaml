takes_over: {crop_resize: [aspect, width, height]}
only_changes: frame
edits:
  - says: >-
      center, centered, recenter, re center, smart crop, auto crop, autocrop, reframe, (even|equal) (margins|padding), in the (middle|center),
      居中, 智能裁剪, 自动裁剪, (放|摆|移)[在|到](中间|正中|中央|正中间|中心), 重新构图, [四周]留白均匀, 四周留白
    takes: &takes {goods: null, width_height: width height, ratio: aspect, inside_margin: fill, share: fill}
    faults: off center, (not|isnt|arent) centered, (没|没有|不)居中
    never: [quote, image_file]
    allows: &framing >-
      crop, trim, resize, size, frame, canvas, person, face, model, fill, filling, occupy, take up, keep, aspect ratio, ratio,
      裁, 裁剪, 剪裁, 裁切, 尺寸, 比例, 人, 人物, 人像, 占, 占比, 占满, 保持, 构图, 显示
  - {says: "center, centered, in the (middle|center), 居中", takes: {thing: target, ratio: aspect}, needs: [thing], never: [goods, caption], allows: "crop, 裁剪"}
  - {says: <margin>, takes: *takes, needs: [inside_margin], allows: "around, each side, all sides, leave, 留, 四周, 两边"}
  - {says: "of [the] (frame|canvas)", takes: *takes, needs: [share, goods], allows: keep}
  - says: fill, filling, occupy, take up, 占, 占比, 占据
    takes: *takes
    needs: [share]
    allows: *framing
  - says: >-
      larger, bigger, enlarge, fill [up] the (frame|photo|picture|image), zoom, zoom in, closer, close up, crop (to|around|on), crop (tight|tightly|tighter|closer|close) (to|around|on),
      (tight|tighter) crop, crop (tight|tightly|closely|tighter), 放大, 大, 拉近, (占满|填满|充满|撑满)画面, 特写
    params: {fill: 0.85}
    takes: *takes
    faults: too small, a (bit|little) small, 太小, (有点|有些)小
    needs: [goods]
    allows: crop, 裁剪, 裁
  - says: zoom in on, crop (to|around|on|in on), close up (on|of), (tight|tighter) crop on
    params: {fill: 0.85}
    takes: {thing: target, ratio: aspect}
    needs: [thing]
    never: [orientation]
    allows: crop
  - {says: "around, 围绕", beside: "crop, crop to, 裁, 裁剪", takes: *takes, needs: [goods, ratio|width_height]}
  - says: (trim|crop|crop out|remove|cut) [the] [empty|extra|excess|blank|white] (space|whitespace), (裁掉|去掉|裁去)[多余|多余的](空白|留白)
    faults: too much [empty|blank|white] space, 留白太多
    params: {fill: 0.9}
    allows: around
  - says: >-
      (some|a little|a bit of|a small) (margin|padding|breathing room), [leave] more (margin|space|room|padding|breathing room),
      too tight, 多留[点|些]白, 留白多, 留[点|些]白
    params: {fill: 0.85}
    takes: {goods: null}
    allows: around, 四周
    options: &roomier
      - says: >-
          [leave] more (margin|space|room|padding|breathing room), zoom out, too tight, 多留[点|些]白, 留白多,
          smaller, too (big|large), 小, 缩小, 太大
        times: {fill: 0.85}
  - says: smaller, too (big|large), 小, 缩小, 太大
    params: {fill: 0.85}
    takes: {goods: null}
    needs: [goods]
    never: [caption]
    options: *roomier
  - says: &larger larger, bigger, too small, less (margin|space|padding), 大, 放大, 太小, 留白少
    amends: fill
    takes: {goods: null}
    options: [{says: *larger, times: {fill: 1.08}}]
  - {says: "smaller, zoom out, too (big|large), 小, 缩小, 太大", amends: fill, options: *roomier}
