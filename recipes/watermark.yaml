summary: "A faint, repeated watermark. Choose its words with --set text=..."
vars: {text: PROOF, opacity: 0.35}
steps:
  - tool: text_add
    params: {text: "${text}", tile: true, opacity: "${opacity}"}
