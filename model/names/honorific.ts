const HONORIFIC =
  /^(?:(?:dr|pr|prof|mr|mme|mlle|melle)(?:\. ?| )|(?:أ\. ?د|د)\. ?|(?:الدكتور|الأستاذ)ة? )(?=\S)/i;

/** A name without the "Dr", "Mme" or أ.د. that is written before it and never stored. */
export function withoutHonorific(name: string): string {
  return name.replace(HONORIFIC, '');
}
