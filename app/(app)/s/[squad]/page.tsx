import { redirect } from 'next/navigation';

export default async function SquadHome({
  params,
}: {
  params: Promise<{ squad: string }>;
}): Promise<never> {
  redirect(`/s/${(await params).squad}/board`);
}
