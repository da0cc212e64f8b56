// Draws reports as one page of HTML.
import { cellsOf, isMiss, type Chart, type Report, type Section } from './study.ts';

const PLOT = { left: 50, top: 34, width: 560, height: 200 };
const COLOURS = ['#0000aa', '#aa0000', '#00aa00', '#aa00aa', '#aa5500', '#00aaaa', '#555555'];

const escaped = (text: string): string => text.replace(/[<&]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function drawChart({ title, steps, lines, band }: Chart): string {
  const top = Math.max(...Object.values(lines).flat().filter(Number.isFinite), band?.[1] ?? 0) || 1;
  const x = (step: number): number => Math.round(PLOT.left + (PLOT.width * (step + 0.5)) / steps.length);
  const y = (value: number): number => Math.round(PLOT.top + PLOT.height * (1 - value / top));
  const parts = [
    `<text x="4" y="16" font-weight="bold">${escaped(title)}</text>`,
    band
      ? `<rect x="${PLOT.left}" y="${y(band[1])}" width="${PLOT.width}" height="${y(band[0]) - y(band[1])}" fill="#dfd"/>`
      : '',
    ...[0, top / 2, top].map(
      (value) =>
        `<path d="M${PLOT.left} ${y(value)}h${PLOT.width}" stroke="#ccc"/><text x="44" y="${y(value) + 4}" text-anchor="end">${Number(value.toPrecision(3))}</text>`,
    ),
    ...steps.map((step, at) => `<text transform="translate(${x(at)} ${y(0) + 12}) rotate(35)">${escaped(step)}</text>`),
    ...Object.entries(lines).map(([name, values], line) => {
      const points = values.flatMap((value, at) => (Number.isFinite(value) ? `${x(at)},${y(value)}` : []));
      const colour = COLOURS[line % COLOURS.length]!;
      return `<polyline points="${points.join(' ')}" fill="none" stroke="${colour}" stroke-width="2"/><text x="620" y="${PLOT.top + 10 + 16 * line}" fill="${colour}">${escaped(name)}</text>`;
    }),
  ];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="720" height="300" font-family="sans-serif" font-size="12"><rect width="720" height="300" fill="#fff"/>${parts.join('')}</svg>`;
}

function drawSection({ title, figures }: Section): string {
  const rows = figures.map((figure) => {
    const cells = cellsOf(figure).map((cell) => `<td>${escaped(cell)}`);
    return `<tr${isMiss(figure) ? ' style="color:#a00"' : ''}>${cells.join('')}`;
  });
  return `<h2>${escaped(title)}</h2><table cellpadding="3">${rows.join('')}</table>`;
}

export function pageOf(reports: ReadonlyMap<string, Report>): string {
  const games = Array.from(reports, ([game, { charts, sections }]) =>
    [`<h1>${game}</h1>`, ...charts.map(drawChart), ...sections.map(drawSection)].join('\n'),
  );
  return `<!doctype html><meta charset="utf-8"><title>Balance</title><body style="font-family:sans-serif">${games.join('\n')}`;
}
