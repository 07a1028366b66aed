distinct_by: [target]
edits:
  - says: <remove>, hide, 隐藏
    takes: {rest: target}
    needs: [rest]
  - says: take, photoshop, edit, clone, get, paint, brush, wipe, rub
    beside: out, away, off
    takes: {rest: target}
    needs: [rest]
