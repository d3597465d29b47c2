// Sent with every widget, so kept small. The scripts themselves come once, in the library.
async function start(model) {
  const library = await model.widget_manager.get_model(model.get("_library"));
  const source = library.get("sources")["library.js"];
  library.started ??= import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })))
    .then((module) => module.start(library));
  return library.started;
}

export const widget = (entry) => ({
  initialize: ({ model }) => void start(model),
  render: async (context) => (await start(context.model))(entry, context),
});
