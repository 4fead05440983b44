import { Module, types } from "../index.js";

const user = types.define<{ id: number }>("user");
const module = new Module({ name: "users", description: "" });
const shared = { name: "ids", description: "", parameters: { users: types.array(user), key: types.string } };

module.register({ ...shared, returns: types.array(types.float), run: async ({ users }) => users.map(({ id }) => id) });
// @ts-expect-error A string is not a float.
module.register({ ...shared, returns: types.float, run: ({ key }) => key });
// @ts-expect-error A user has no name.
module.register({ ...shared, returns: types.string, run: ({ users }) => users[0].name });
// @ts-expect-error There is no such parameter.
module.register({ ...shared, returns: types.string, run: ({ other }) => other });
// A terminal may be an arrow function whose expression has a value.
module.register({ ...shared, returns: types.none, run: ({ users }) => users.push({ id: 1 }) });
