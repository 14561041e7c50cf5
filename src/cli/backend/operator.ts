import { ApiError, unwrap } from '../../api/api-error';
import type { Caller } from '../../api/researcher-client';
import type { SharedDatabase } from '../../server/database/types';
import { RestError, toRestError } from '../../server/rest/errors';
import { functionsOf } from '../../server/rest/functions';

/** Calls the API straight on the database, with every right: whoever can open it has them anyway. */
export async function operatorOf(database: SharedDatabase): Promise<Caller> {
  const callFunction = await functionsOf(database);
  return {
    async call(name, args) {
      try {
        return JSON.parse(
          (await callFunction(name, JSON.stringify(args), { role: 'service_role' })) ?? 'null',
        );
      } catch (error) {
        const refusal = toRestError(error, 'service_role');
        // Unlike the public, the operator may read why the database is not available.
        if (!(error instanceof RestError) && refusal.status >= 500) {
          throw new ApiError((error as Error).message, refusal.status);
        }
        return unwrap({ data: null, error: refusal, status: refusal.status });
      }
    },
  };
}
