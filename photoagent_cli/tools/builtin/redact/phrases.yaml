distinct_by: [target, box]
only_changes: target
examples:
  - [blur the faces, 给人脸打码]
  - [hide the number plates, 遮住车牌]
edits:
  - says: &hide >-
      redact, censor, anonymize, obscure, conceal, hide, cover, cover up, mask, mask out, pixelate, pixellate, pixelize,
      mosaic, black out, blackout, blank out, block out, unreadable, unrecognizable, illegible, scramble, smudge out,
      fuzz out, obfuscate, bar out, hidden, fuzz, blot out, scrub out, screen out, smear out, garble, unidentifiable,
      anonymous, censored, redacted, 打码, 打[上|个|下|一下](马赛克|码), 马赛克, 遮, 遮住, 遮挡, 遮掉, 遮盖, 挡住, 盖住,
      盖掉, 涂黑, 脱敏, 隐藏, 码掉, 糊掉, 不要露出来, 别露出来, 不能露, 看不出是谁, 糊住, 打厚码, 打薄码, 遮一遮,
      挡一挡, 挡, 像素化, 打糊, 糊一下, 遮起来, 挡起来, 盖起来, 藏起来, 遮了, 盖成, 遮成,
      (马|码)(掉|住|上|起来|一下|了), 打(一|了|点|层|一层|个厚|个薄|好)码, 打打码,
      (加|上|盖|糊)(个|上|层|一层|点)(码|马赛克), 和谐(掉|一下|了), 屏蔽[掉], 隐去, 隐掉, 匿掉, 抹花, 涂花, 蒙住, 蒙上,
      捂住, 盖(一下|一盖|上|了), 遮(上|严), 挡(上|掉|了), 糊(上|了它), 藏(一下|一藏|住|好)
    takes: {thing: target}
    needs: [thing, private|person]
    allows: &private >-
      out, visible, private, sensitive, personal, identity, 出现, 露出, 隐私, 敏感, 看不清, 看不出来, 认不出, 严实,
      信息, 拍到, 拍到的, 才能发, 附件, 婚车
    options: &styles
      - says: pixelate, pixellate, pixelize, mosaic, 像素化, 打码, 打[上|个|下|一下](马赛克|码), 马赛克
        params: {style: pixelate}
      - says: >-
          black out, blackout, blank out, block out, (black|solid) (box|bar|block|rectangle), 涂黑, 黑(块|条|框), 色块,
          黑色(块|条|方块)
        params: {style: fill}
      - {says: "blur, 模糊", params: {style: blur}}
  - says: redact, censor, pixelate, pixellate, black out, 打码, 打[上|个|下|一下](马赛克|码), 马赛克
    takes: {rest: target}
    needs: [rest]
    options: *styles
  - {says: *hide, takes: {box: box}, needs: [box], allows: "box, 方框", options: *styles}
  - says: &blur blur, blur out, blurry, 模糊, 模糊化, 模糊掉, 模糊处理, 虚化, 虚掉
    takes: {thing: target}
    needs: [thing, private]
    never: [except, too, state, remove, down, fix]
    changed_by: [blur]
    allows: *private
    preferred: true
  - {says: *blur, takes: {box: box}, needs: [box], allows: "box, 方框", preferred: true}
  - {says: "pixelate, mosaic, black out, 马赛克, 涂黑", amends: true, options: *styles}
  - says: anonymize, de identify, (hide|protect|conceal) [the|their|peoples] identities, 匿名, 匿名化
    params: {target: face}
    allows: people, everyone, everybody, person
    preferred: true
  - says: redact, censor, 打码, 打[上|个](马赛克|码), 脱敏
    ask: ["What should be hidden?", "要遮住什么？"]
    choices:
      - [hide the faces, 给人脸打码]
      - [hide the text, 给文字打码]
      - [hide the number plates, 给车牌打码]
