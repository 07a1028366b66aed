summary: "One output for each colour of the product. Choose them with --set color=navy,sage."
matrix:
  color: [navy, sage, burgundy]
steps:
  - tool: recolor
    params: {to: "${color}"}
output: {name: "${stem}-${color}"}
