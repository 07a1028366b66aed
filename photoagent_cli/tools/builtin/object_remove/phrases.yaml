distinct_by: [target]
only_changes: target
examples:
  - [remove the people in the background, 去掉背景里的路人]
  - [remove the watermark, 去水印]
edits:
  - {says: "hide, 隐藏", takes: {rest: target}, needs: [rest], never: [private]}
  - says: <remove>
    takes: {rest: target}
    needs: [rest]
    allows: out, out of
  - {says: "remove, delete, erase, get rid of, (take|edit|photoshop|shop) out", takes: {object: target}, needs: [object]}
  - {says: <remove>, takes: {box: box, rest: null}, needs: [box], allows: "box, 方框", preferred: true}
  - {says: <remove>, takes: {image_file: mask}, needs: [image_file], beside: "mask, 蒙版"}
  - says: >-
      take, photoshop, edit, clone, get, paint, brush, wipe, rub, clear, clean, sweep, peel, scrape, shop, photo shop,
      airbrush
    beside: out, out of, away, off, out from
    takes: {rest: target}
    needs: [rest]
  - says: (remove|delete|erase|turn off) [the] light
    never: [thing]
    takes: {rest: null}
    ask: ["Should it be darker? I cannot take out a lamp or a glare by name.", "是要调暗吗？无法按名称去掉灯或反光。"]
  - says: crop out, 裁掉
    takes: {rest: null}
    needs: [rest]
    ask: ["Should that be removed (say “remove …”), or be all that stays (say “crop to …”)?", "是要去掉它（请说“去掉……”），还是只留下它？"]
