const hexColors = ['#5ab0ff', '#ffb454', '#6fd98b', '#ff7a90', '#c39bff', '#54dcd4', '#e8e26a', '#9aa3b2'];
const maxNames = 1000;

/** A function that gives each new name the next colour, and a known name the colour that it had. */
export function createPalette<Color>(fromHex: (hex: string) => Color): (name: string) => Color {
  const colors = hexColors.map(fromHex);
  const known = new Map<string, Color>();
  return (name) => {
    const color = known.get(name) ?? colors[known.size % colors.length];
    if (known.size < maxNames) known.set(name, color);
    return color;
  };
}
