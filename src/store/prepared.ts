import type { Compilable, CompiledQuery, QueryResult } from "kysely";
import type { Db } from "./store.ts";

class Placeholder {
  constructor(readonly name: string) {}
}

type Prepared<Values, Row> = (db: Db, values: Values) => Promise<QueryResult<Row>>;

/**
 * A query that is built once for each kind of database, for the paths where building it costs more than running it.
 * `build` is given placeholders in the shape of the values, so must only pass them on.
 */
export function prepared<Values extends object, Row>(
  build: (db: Db, values: Values) => Compilable<Row>,
): Prepared<Values, Row> {
  const byDialect = new Map<unknown, CompiledQuery<Row>>();
  const placeholders = new Proxy({} as Values, { get: (_target, name) => new Placeholder(String(name)) });
  return (db, values) => {
    const executor = db.getExecutor();
    const dialect = executor.adapter.constructor;
    const query = byDialect.get(dialect) ?? build(db, placeholders).compile();
    byDialect.set(dialect, query);
    const parameters = query.parameters.map((value) =>
      value instanceof Placeholder ? values[value.name as keyof Values] : value,
    );
    // There are no plugins for `executor.executeQuery` to run, at the cost of several more promises.
    return executor.provideConnection((connection) => connection.executeQuery<Row>({ ...query, parameters }));
  };
}
