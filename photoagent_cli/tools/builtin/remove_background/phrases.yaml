replaces: [replace_background]
only_changes: background
examples:
  - [remove the background, 抠图]
edits:
  - says: >-
      cutout, cut out, cut (it|them|this|these) out, isolate, extract, knock out, mask out, clipping path, deep etch,
      silo, die cut, bg removal, background removal, removebg,
      (lift|pull|separate|cut) [the] (product|subject|item|it|them) (off|from|out of) [the|its|their] (background|backdrop|image|photo),
      knock (it|them|this|these) out, mask (it|them|these) out, cut [away|off] the (bg|background|backdrop),
      nothing behind (it|them|the product), on its own, free standing, cut around (it|them|the product), trace around,
      contour cut, alpha matte, clear cut, knock out the white [behind],
      (remove|get rid of|lose) the white (box|square) [around|behind], alpha (background|backdrop), chroma key, key out,
      key (it|them) out, chroma key the green screen [out], (clip|path|etch) (it|them) out, background free,
      backgroundless, deep etched, silhouette out, 抠图, 抠, 抠出, 抠出来, 抠像, 去背, 退底, 褪底, 扣图, 扣出来, 提取,
      分离, 免抠, 免抠图, 扣, 抠下来, 扣下来, 抠一抠, 透底, 透明底图, 去底, 无底, 抠成透明, 抠干净, 抠成透明底,
      背景抠[了|掉], 带alpha[通道], 抠成透明背景, 把底去[了|掉], 抠(个|一下|下|抠)(图|像|底), 扣(个|一下|下)图,
      (去|退|褪|脱)(个|一下|下)(底|背), 脱底, 抠底, 扣底, (底|背景|底色)[给|给我|帮我|都](扣|抠)(了|掉|走),
      (抠|扣|剥|拎|摘|切)(离|出主体), 剥出来, 镂空背景
    takes: {goods: null}
    allows: >-
      person, people, model, <transparent>, from [the|its] background, cleanly, clean, neatly, precisely, carefully,
      with no (halo|fringe), no halo, clean edges, crisp edges, smooth edges, soft edges, feathered edges,
      人, 人物, 人像, 模特, 干净, 单独, 精细, 仔细, 边缘干净, 羽化
    options: &models
      - {says: birefnet, params: {model: birefnet-general}}
      - {says: isnet, params: {model: isnet-general-use}}
  - {says: cut, beside: out, takes: {goods: null}, needs: [goods]}
  - says: background, back ground, backdrop, bg, 背景, 底, 底色
    beside: <remove>, <transparent>, cut out, crop out, out, knock out, clear, mask out, 抠掉, 扣掉, 抠除
    takes: {old_color: null, goods: null, description: null}
    never: [more]
    allows: >-
      cut, take, edit, (keep|leave|keeping|leaving) (only|just), only, plain, around, behind, logo, icon, 只留, 只保留,
      只留下, 杂乱, 乱七八糟, 图标, 要, 插画
    options: *models
  - says: background, back ground, backdrop, bg, 背景, 底, 底色
    beside: no, without, (dont|do not) (need|want), 不要, 不需要, 无
    takes: {goods: null}
    never: [change, alter, transparent]
  - says: (keep|leave) (only|just), (only|just) keep, 只留, 只保留, 只留下
    takes: {goods: null}
    allows: person, 人, 人物
    needs: [goods|thing]
  - says: background, back ground, backdrop
    beside: <remove>
    takes: &spared {goods: null, thing: target}
    needs: [goods|thing, except|keep]
    never: [part]
    allows: <keep>, <except>, only
  - {says: "everything (except|but) [for]", beside: <remove>, takes: *spared, needs: [goods|thing]}
  - says: background (behind|around|of)
    beside: <remove>
    takes: {old_color: null, goods: null, thing: target}
    needs: [thing]
  - {says: "isolate, extract, separate", takes: *spared, needs: [thing], allows: "from [the|its] background"}
  - says: (remove|delete|erase) (the rest|everything else), (其他|其它|其余|别的)[的][都|全|全部](去掉|删掉|不要)
    takes: *spared
    needs: [goods|thing]
    allows: <keep>, (keep|leave) (only|just), 只留, 只保留, 只留下
  # A person is the subject, and need not be looked for by name.
  - {says: "cut out, 抠出, 抠出来", beside: "person, people, 人", needs: [thing]}
  - {says: "cut out, 抠出, 抠出来", takes: {thing: target}, needs: [thing], never: [goods, region, place, adjective]}
  - {says: <transparent>, allows: <saving>, never: [caption, quote, image_file, degree]}
