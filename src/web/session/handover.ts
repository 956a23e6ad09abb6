import type { Seat } from '../../engine/game.ts';

/** Whose view a device shows. Where several people with secrets share it, each must first say that they hold it. */
export class Handover {
  private holder: Seat | undefined;

  constructor(private readonly hasSecrets: boolean) {}

  isNeeded(mine: readonly Seat[]): boolean {
    return this.hasSecrets && mine.length > 1;
  }

  /** `asked` are the seats that must decide. Without a viewer, the view is a spectator's. */
  look(mine: readonly Seat[], asked: readonly Seat[]): { viewer?: Seat; cover?: Seat } {
    const next = asked.find((seat) => mine.includes(seat));
    const holder = mine.find((seat) => seat === this.holder);
    if (this.isNeeded(mine)) return next && next !== holder ? { cover: next } : { viewer: holder };
    this.holder = next ?? holder ?? mine[0];
    return { viewer: this.holder };
  }

  takenBy(seat: Seat | undefined): void {
    this.holder = seat;
  }

  /** Somebody is asked to use the device, as for a roll. Secrets are hidden unless that is the person who holds it. */
  calls(seat: Seat | undefined): void {
    if (this.hasSecrets && seat !== this.holder) this.holder = undefined;
  }
}
