import * as v from 'valibot';
import { CountSchema } from '../../core/schemas.ts';
import { ClubIdSchema, MomentSchema, SecretSchema } from './fields.ts';

/** In rising order of what they may do. A guest has taken a seat in a duel, and has not joined. */
export const ROLES = ['guest', 'member', 'owner'] as const;
export type Role = (typeof ROLES)[number];

export const PersonSchema = v.object({
  id: ClubIdSchema,
  name: v.string(),
  role: v.picklist(ROLES),
  /** From duels between members. Everyone starts at 1000. */
  rating: v.number(),
});
export type Person = v.InferOutput<typeof PersonSchema>;

/** An owner has it until they give another, with a number after it if a member has taken it. */
export const OWNERS_FIRST_NAME = 'Owner';

export function isUnnamedOwner({ name, role }: Pick<Person, 'name' | 'role'>): boolean {
  return role === 'owner' && name.replace(/ \d+$/, '') === OWNERS_FIRST_NAME;
}

export const MemberSchema = v.object({ ...PersonSchema.entries, joinedAt: MomentSchema, devices: CountSchema });
export type Member = v.InferOutput<typeof MemberSchema>;

export const AboutSchema = v.object({
  club: v.literal('rock-paper-zombies'),
  version: v.string(),
  /** Where others reach it: links are made from this. Null if the club knows no better than the address in use. */
  url: v.nullable(v.string()),
  needsInvite: v.boolean(),
  /** False where there is no sandbox. */
  takesBots: v.boolean(),
});
export type About = v.InferOutput<typeof AboutSchema>;

/** It signs in one device, once. */
export const SignInLinkSchema = v.object({ token: SecretSchema, seconds: CountSchema });

export const InviteSchema = v.object({ invite: v.nullable(v.string()) });
