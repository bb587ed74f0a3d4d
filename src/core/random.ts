function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return value ^ (value >>> 16);
}

/** Seeded random numbers that are the same on every machine (the sfc32 generator). */
export class Random {
  private a: number;
  private b: number;
  private c: number;
  private counter = 1;

  /** Each `stream` of one seed is independent, so work can be numbered and done in any order. */
  constructor(seed: number, stream: number = 0) {
    this.a = scramble(seed | 0);
    this.b = scramble((stream | 0) ^ 0x9e3779b9);
    this.c = scramble(Math.floor(seed / 2 ** 32) ^ 0x7f4a7c15);
    for (let i = 0; i < 12; i++) this.next();
  }

  /** 32 random bits. */
  next(): number {
    const value = (this.a + this.b + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + value) | 0;
    return value >>> 0;
  }

  /** New random numbers from these. Those of different streams are unrelated. */
  fork(stream: number): Random {
    return new Random(this.next() * 2 ** 21 + (this.next() >>> 11), stream);
  }

  /** From 0 up to 1. */
  fraction(): number {
    return this.next() / 2 ** 32;
  }

  below(bound: number): number {
    return Math.floor(this.fraction() * bound);
  }

  shuffled<T>(values: readonly T[]): T[] {
    const result = [...values];
    for (let i = result.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      [result[i], result[j]] = [result[j], result[i]];
    }
    return result;
  }
}

/** A stream's number for a name. */
export function streamNamed(name: string): number {
  let stream = name.length;
  for (let i = 0; i < name.length; i++) stream = scramble(stream + name.charCodeAt(i));
  return stream;
}

/** A seed for a caller who gave none. */
export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 48);
}
