import { buildSync } from 'esbuild';
import { Decimal, Dictionary, DivideByZeroException, MidpointRounding, OverflowException } from 'playerloop/dotnet';
import { expect, test } from 'vitest';

test.for([
  ['0.1', 'add', '0.2', '0.3'],
  ['2.50', 'sub', '0.5', '2.00'],
  ['19.99', 'mul', '100', '1999.00'],
  ['10.00', 'div', '4', '2.50'],
  ['2', 'div', '3', '0.6666666666666666666666666667'],
  ['100', 'div', '3', '33.333333333333333333333333333'],
  ['-7.5', 'mod', '2', '-1.5'],
  ['7922816251426433759354395033.5', 'add', '0.1', '7922816251426433759354395034'],
])('%s %s %s is %s', ([a, operation, b, result]) => {
  expect(new Decimal(a)[operation](new Decimal(b)).ToString()).toBe(result);
});

test('it overflows past 96 bits, and refuses to divide by zero', () => {
  expect(() => Decimal.MaxValue.add(Decimal.One)).toThrow(OverflowException);
  expect(() => Decimal.fromDouble(Number.NaN)).toThrow(OverflowException);
  expect(() => Decimal.One.div(new Decimal())).toThrow(DivideByZeroException);
});

test('conversions keep the digits that their source is sure of', () => {
  expect(`${Decimal.fromFloat(0.1)} ${Decimal.fromDouble(1 / 3)}`).toBe('0.1 0.333333333333333');
  expect(new Decimal('-12.9').toBigInt()).toBe(-12n);
  expect(`${Decimal.Round(new Decimal('2.345'), 2)}`).toBe('2.34');
  expect(`${Decimal.Round(new Decimal('2.345'), 2, MidpointRounding.AwayFromZero)}`).toBe('2.35');
});

test('as a key, its trailing zeroes do not count', () => {
  const names = new Dictionary();
  names.Add(new Decimal('1.50'), 'fee');
  expect(names.getItem(new Decimal('1.5'))).toBe('fee');
});

test('decimal.js is only in the bundles of programs that use Decimal', () => {
  const bundle = (names) =>
    buildSync({
      stdin: { contents: `export { ${names} } from 'playerloop/dotnet';`, resolveDir: process.cwd() },
      bundle: true,
      format: 'esm',
      write: false,
    }).outputFiles[0].text;
  expect(bundle('Decimal')).toContain('[DecimalError]');
  expect(bundle('Convert, Numbers, Types, from, formatValue')).not.toContain('[DecimalError]');
});
