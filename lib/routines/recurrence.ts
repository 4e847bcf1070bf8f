/** A schedule as its form shows it. Each field keeps its value while another `every` is chosen. */
export interface Recurrence {
  every: 'hour' | 'day' | 'weekday' | 'week' | 'month' | 'cron';
  /** HH:MM */
  time: string;
  weekday: string;
  day: string;
  cron: string;
}

export function cronOf({ every, time, weekday, day, cron }: Recurrence): string {
  const [hour = 0, minute = 0] = time.split(':').map(Number);
  return {
    hour: `${minute} * * * *`,
    day: `${minute} ${hour} * * *`,
    weekday: `${minute} ${hour} * * 1-5`,
    week: `${minute} ${hour} * * ${weekday}`,
    month: `${minute} ${hour} ${day} * *`,
    cron,
  }[every];
}

export function recurrenceOf(cron: string): Recurrence {
  const [minute = '', hour = '', day = '', , weekday = ''] = cron.split(' ');
  const within = (field: string, most: number, otherwise: string): string =>
    /^\d+$/.test(field) && Number(field) <= most ? field : otherwise;
  const fields = {
    time: `${within(hour, 23, '9').padStart(2, '0')}:${within(minute, 59, '0').padStart(2, '0')}`,
    weekday: within(weekday, 6, '1'),
    day: within(day, 28, '1'),
    cron,
  };
  const simple = ['hour', 'day', 'weekday', 'week', 'month'] as const;
  return {
    ...fields,
    every: simple.find((every) => cronOf({ ...fields, every }) === cron) ?? 'cron',
  };
}
